// Keys are bound by position. This finds out what is printed on them.
import { t } from '@shared/messages';
import english from '@shared/messages/en.json';
import { create } from 'zustand';

/** The character that each position types, where known. */
type Layout = Readonly<Record<string, string>>;

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const SYMBOLS: Layout = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  NumpadAdd: '+',
  NumpadSubtract: '−',
  NumpadMultiply: '*',
  NumpadDivide: '/',
  NumpadDecimal: '.',
};

const hasName = (code: string): code is keyof typeof english.keys => Object.hasOwn(english.keys, code);

export function keyLabel(code: string, layout: Layout): string {
  // AZERTY types accents on the top row, but the digits are printed there all the same.
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (hasName(code)) return t(`keys.${code}`);
  if (code.startsWith('Numpad'))
    return t('input.numberPad', { key: SYMBOLS[code] ?? code.replace('Numpad', '') });
  const typed = layout[code];
  const capital = typed?.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
  return SYMBOLS[code] ?? capital ?? code.replace(/^Key/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
}

const useLayout = create<Layout>()(() => ({}));

export function useKeyLabel(): (code: string) => string {
  const layout = useLayout();
  return (code) => keyLabel(code, layout);
}

/** Chromium reports only Latin layouts, so what a key really types overrules it. */
export function learnKey(event: KeyboardEvent): void {
  const { code, key } = event;
  const isPlain = !['Shift', 'Alt', 'AltGraph'].some((modifier) => event.getModifierState(modifier));
  if (isPlain && key.length === 1 && useLayout.getState()[code] !== key) useLayout.setState({ [code]: key });
}

export async function readLayout(): Promise<void> {
  const reported = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  if (reported) useLayout.setState((learned) => ({ ...Object.fromEntries(reported), ...learned }));
}
