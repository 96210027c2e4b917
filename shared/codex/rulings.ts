import { t } from '../messages';
import type { Table } from './article';

const RULING_IDS = [
  'roundsSurvived',
  'warheads',
  'barrels',
  'decoy',
  'guards',
  'tracer',
  'noShots',
  'quitting',
  'abandoning',
  'diceFirst',
  'greenDice',
  'enemyRoll',
  'fatalShot',
  'newCrack',
  'merging',
  'menus',
  'seededRound',
  'dailySeed',
  'dailyTwist',
  'achievements',
] as const;

/** Edge cases that a player or a maintainer may wonder about, with the reason where there is one. */
export const rulingTable = (): Table => ({
  head: [t('codex.facts.question'), t('codex.facts.ruling')],
  rows: RULING_IDS.map((id) => [t(`codex.rulings.${id}.question`), t(`codex.rulings.${id}.ruling`)]),
});
