import { TintGlyph } from '@renderer/hud';
import { Prompt } from '@renderer/input';
import { ACTIONS } from '@shared/content/controls';
import { TINT_NAMES, TINTS } from '@shared/content/cracks';

function Token({ name }: { name: string }) {
  const action = ACTIONS.find((each) => each === name);
  if (action) return <Prompt action={action} />;
  const tint = TINTS.find((each) => each === name);
  if (!tint) return name;
  return (
    <b style={{ color: `var(--tint-${tint})`, whiteSpace: 'nowrap' }}>
      <TintGlyph tint={tint} /> {TINT_NAMES[tint]}
    </b>
  );
}

/** A line of advice, in which `{action}` becomes that action's key or button, and `{cyan}` that tint's glyph and name. */
export function Line({ text }: { text: string }) {
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? <Token key={index} name={part} /> : part));
}
