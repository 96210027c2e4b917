// What the modes with one player against one enemy have in common.
import type { EnemyId, RoundRules } from '@shared/content/rounds';
import type { RunSetup } from '@shared/run';
import type { RoundBrief } from '@shared/view';
import type { Encounter } from '../model/mode';
import type { Ruleset } from '../model/ruleset';
import type { Terrain } from '../terrain/terrain';

export const PLAYER = 0;
const ENEMY = 1;

export const onePlayer = ({ commander }: RunSetup) => [{ team: PLAYER, commander }];

export const briefOf = (
  number: number,
  { tier, enemyHealth, windRange, rank, enemyWeapons }: RoundRules,
  setting: Pick<RoundBrief, 'walls' | 'landscape' | 'weather' | 'scenery'>,
): RoundBrief => ({ number, tier, enemyHealth, windRange, rank, enemyWeapons, ...setting });

export function duelOf(
  rules: Ruleset,
  round: RoundRules,
  enemy: EnemyId,
  { terrain, starts: [home = 0, away = 0] }: { terrain: Terrain; starts: readonly number[] },
  openingRoots: number,
): Encounter {
  const { windRange, rank, moneyMultiplier, victoryBonus } = round;
  return {
    terrain,
    enemies: [{ team: ENEMY, id: enemy, weapons: [...round.enemyWeapons], force: round.enemyForce }],
    bodies: [
      { seat: PLAYER, x: home, health: rules.tuning.playerHealth },
      { seat: ENEMY, x: away, health: round.enemyHealth },
    ],
    terms: { windRange, rank, moneyMultiplier, victoryBonus, order: [PLAYER, ENEMY] },
    openingRoots,
  };
}
