import type { PhaseView } from '@shared/view';

const PHASES_WITH_SCREENS: readonly PhaseView['kind'][] = [
  'shop',
  'stocking',
  'choice',
  'levelUp',
  'roundComplete',
  'gameOver',
];

/** Whether a screen covers the battle in this phase. */
export const hasScreen = ({ kind }: PhaseView): boolean => PHASES_WITH_SCREENS.includes(kind);
