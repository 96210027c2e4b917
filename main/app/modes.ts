// What each mode starts with.
import type { DescentSetup } from '@shared/descentRun';
import { randomInt } from 'node:crypto';
import { progressView, startingBonus, type Progress } from '@main/progress';
import { Refusal } from '@main/refusal';
import type { ChallengeId } from '@shared/content/challenges';
import { COMMANDER_IDS } from '@shared/content/commanders';
import type { NewRun } from '@shared/ipc';
import { firstProblem, matchProblems } from '@shared/matchSetup';
import { message } from '@shared/messages';
import { NEWEST_RULES } from '@shared/content/modes';
import type { MatchSetup } from '@shared/content/versus';
import type { RunSetup } from '@shared/run';

const PLAIN = {
  rules: NEWEST_RULES,
  commander: 'gunner',
  challenge: null,
  bonus: { money: 0, missiles: 0 },
} as const;
const PLAIN_DESCENT = { depth: 0, gentle: false, locked: [], relics: [] };
const DAY_MS = 86_400_000;
/** Seven against four commanders, so that every pairing comes round. */
const DAILY_TWISTS: ChallengeId[] = [
  'powder-keg',
  'gale',
  'meteor-shower',
  'glass-cannon',
  'hall-of-mirrors',
  'fault-line',
  'rising-void',
];

/** Without the characters that are mistaken for each other, since players pass seeds on. */
const SEED_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

function randomSeed(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => SEED_ALPHABET[randomInt(SEED_ALPHABET.length)]).join('');
  return `${group()}-${group()}`;
}

/** The commanders and twists take turns, locked or not, so that everyone plays the same run. */
export function dailySetup(now: number): RunSetup {
  const day = Math.floor(now / DAY_MS);
  return {
    ...PLAIN,
    mode: 'daily',
    seed: new Date(now).toISOString().slice(0, 10),
    commander: COMMANDER_IDS[day % COMMANDER_IDS.length] ?? PLAIN.commander,
    challenge: DAILY_TWISTS[day % DAILY_TWISTS.length] ?? null,
  };
}

export const descentDailySetup = (now: number): RunSetup => ({
  ...dailySetup(now),
  mode: 'descent',
  challenge: null,
  descent: { ...PLAIN_DESCENT, kind: 'daily' },
});

/** Every commander is open to a match, whatever the owner of the computer has unlocked. */
function versusSetup(wanted: MatchSetup): RunSetup {
  const problem = firstProblem(matchProblems(wanted));
  if (problem) throw new Refusal(problem);
  const options = { ...wanted.options, seed: wanted.options.seed.trim() };
  const seats = wanted.seats.map((seat) => ({ ...seat, name: seat.name.trim() }));
  return { ...PLAIN, mode: 'versus', seed: options.seed || randomSeed(), match: { seats, options } };
}

/** `fixedSeed` applies to a Standard run alone. Refuses what the player has not unlocked. */
export function setupFor(run: NewRun, progress: Progress, fixedSeed: string | null): RunSetup {
  if (run.mode === 'training' || run.mode === 'range') return { ...PLAIN, mode: run.mode, seed: run.mode };
  if (run.mode === 'daily') return dailySetup(Date.now());
  if (run.mode === 'descent-daily') return descentDailySetup(Date.now());
  if (run.mode === 'versus') return versusSetup(run.match);

  const unlocked = progressView(progress);
  if (!unlocked.commanders.includes(run.commander))
    throw new Refusal(
      message('app.lockedCommander', { commander: message(`commanders.${run.commander}.name`) }),
    );
  switch (run.mode) {
    case 'standard':
      return { ...PLAIN, ...run, seed: fixedSeed ?? randomSeed(), bonus: startingBonus(progress) };
    case 'seeded':
      return { ...PLAIN, ...run, rules: run.rules ?? PLAIN.rules };
    case 'descent': {
      const { commander, depth = 0, gentle = false, seed } = run;
      const { depths, locked } = unlocked.descent;
      if (depth > depths[commander]) throw new Refusal(message('app.lockedDepth', { depth: depth - 1 }));
      const descent: DescentSetup = {
        ...PLAIN_DESCENT,
        depth,
        gentle,
        ...(seed ? { kind: 'seeded' } : { kind: 'standard', locked }),
      };
      return { ...PLAIN, mode: 'descent', commander, seed: seed ?? randomSeed(), descent };
    }
    case 'challenge':
      if (!unlocked.challenges.includes(run.challenge))
        throw new Refusal(
          message('app.lockedChallenge', { challenge: message(`challenges.${run.challenge}.name`) }),
        );
      return { ...PLAIN, ...run, seed: randomSeed() };
  }
}
