// Players with a past, for the screens that show one.
import { emptyProgress, type Progress } from '@main/progress';
import { prepareDataFolder, type Preparation } from '@main/storage/prepare';
import type { FinishedRun } from '@main/storage/runs';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS } from '@shared/content/achievements';
import { COMMANDER_IDS, COMMANDERS } from '@shared/content/commanders';
import { POWER_IDS, type PowerLevels } from '@shared/content/powers';
import { roundRules } from '@shared/content/rounds';
import { WEAPON_IDS } from '@shared/content/weapons';
import { NEWEST_RULES } from '@shared/content/modes';
import { damageCauseSchema, type RoundSummary, type RunSetup } from '@shared/run';
import { temporaryFolder } from '../../support';

const DAY_MS = 86_400_000;

export const roundSummaries = (rounds: number): RoundSummary[] =>
  Array.from({ length: rounds }, (_, index) => {
    const { tier, enemyHealth, windRange, victoryBonus } = roundRules(index + 1);
    return {
      round: index + 1,
      difficulty: tier,
      enemyHealth,
      windRange,
      shots: 4,
      damageDealt: enemyHealth,
      damageTaken: (index * 37) % 90,
      moneyEarned: victoryBonus + 400,
      victoryBonus,
      cracksSealed: 1,
      cracksRuptured: 2,
      madness: Math.min(20, 3 + index + (index % 3)),
    };
  });

/** A Standard run that ended in round `rounds`. The longer the run, the longer ago it was. */
export function finishedRun(
  rounds: number,
  changes: Partial<FinishedRun> = {},
  setup: Partial<RunSetup> = {},
): FinishedRun {
  const commander = COMMANDER_IDS[rounds % COMMANDER_IDS.length] ?? 'gunner';
  const powers = Object.fromEntries(POWER_IDS.map((id, index) => [id, index < 6 ? 1 : 0])) as PowerLevels;
  const weaponsUsed = WEAPON_IDS.slice(0, rounds);
  const eachWeapon = (count: number) => Object.fromEntries(weaponsUsed.map((id) => [id, count]));
  return {
    timestamp: Date.UTC(2025, 8, 30, 12) - rounds * DAY_MS,
    board: 'standard',
    fixedSeed: false,
    name: '',
    result: {
      setup: {
        rules: NEWEST_RULES,
        mode: 'standard',
        seed: `SEED-${rounds}`,
        commander,
        challenge: null,
        bonus: { money: 0, missiles: 0 },
        ...setup,
      },
      cause: damageCauseSchema.options[rounds % 4] ?? 'shell',
      mutual: rounds % 6 === 0,
      stats: {
        roundsSurvived: rounds,
        totalDamageDealt: rounds * 150,
        enemiesDestroyed: rounds - 1,
        shotsFired: rounds * 4,
        shotsHit: rounds * 3,
        hitRate: 75,
        moneyEarned: rounds * 1100,
        biggestHit: 72,
        weaponsUsed,
        nukesLaunched: 2,
      },
      finalDifficulty: roundRules(rounds).tier,
      longestWinStreak: rounds - 1,
      powers: { ...powers, [COMMANDERS[commander].special]: 1 },
      rounds: roundSummaries(rounds),
      ledger: { bought: {}, used: {}, fired: eachWeapon(4), hits: eachWeapon(3), damage: eachWeapon(150) },
    },
    ...changes,
  };
}

/** One run of each length from 1 to `count`. */
export const finishedRuns = (count: number): FinishedRun[] =>
  Array.from({ length: count }, (_, index) => finishedRun(index + 1));

export const everythingEarned = (): Progress => ({
  ...emptyProgress(),
  earned: [...ACHIEVEMENT_IDS],
  trainingOffered: true,
});

/** Nothing is earned yet, but every count is at its goal, so that the next event earns it. */
export const everythingInReach = (): Progress => ({
  ...emptyProgress(),
  values: Object.fromEntries(ACHIEVEMENT_IDS.map((id) => [id, ACHIEVEMENTS[id].goal])),
  trainingOffered: true,
});

export function folderWith(preparation: Preparation): string {
  const folder = temporaryFolder();
  prepareDataFolder(folder, preparation);
  return folder;
}
