import { callsignOf } from '../content/callsigns';
import { t } from '../messages';
import type { RoundBrief } from '../view';

export const enemyName = (round: Pick<RoundBrief, 'number' | 'tier'>): string =>
  t(`callsigns.${callsignOf(round)}`);
