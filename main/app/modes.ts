// What each mode starts with, and where it is ranked.
import { randomInt } from 'node:crypto';
import { progressView, startingBonus, type Progress } from '@main/progress';
import { Refusal } from '@main/refusal';
import { COMMANDER_IDS } from '@shared/content/commanders';
import type { Board, NewRun } from '@shared/ipc';
import { NEWEST_RULES, type RunSetup } from '@shared/run';

const PLAIN = {
  rules: NEWEST_RULES,
  commander: 'gunner',
  challenge: null,
  bonus: { money: 0, missiles: 0 },
} as const;
const DAY_MS = 86_400_000;

/** Without the characters that are mistaken for each other, since players pass seeds on. */
const SEED_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

function randomSeed(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => SEED_ALPHABET[randomInt(SEED_ALPHABET.length)]).join('');
  return `${group()}-${group()}`;
}

/** The commanders take turns, locked or not, so that everyone plays the same run. */
export const dailySetup = (now: number): RunSetup => ({
  ...PLAIN,
  mode: 'daily',
  seed: new Date(now).toISOString().slice(0, 10),
  commander: COMMANDER_IDS[Math.floor(now / DAY_MS) % COMMANDER_IDS.length] ?? PLAIN.commander,
});

/** `fixedSeed` applies to a Standard run alone. Refuses what the player has not unlocked. */
export function setupFor(run: NewRun, progress: Progress, fixedSeed: string | null): RunSetup {
  if (run.mode === 'training') return { ...PLAIN, mode: 'training', seed: 'training' };
  if (run.mode === 'range') return { ...PLAIN, mode: 'range', seed: 'range' };
  if (run.mode === 'daily') return dailySetup(Date.now());

  const unlocked = progressView(progress);
  if (!unlocked.commanders.includes(run.commander)) {
    throw new Refusal(`You have not unlocked the ${run.commander} yet.`);
  }
  switch (run.mode) {
    case 'standard':
      return { ...PLAIN, ...run, seed: fixedSeed ?? randomSeed(), bonus: startingBonus(progress) };
    case 'seeded':
      return { ...PLAIN, ...run };
    case 'challenge':
      if (!unlocked.challenges.includes(run.challenge)) {
        throw new Refusal(`You have not unlocked ${run.challenge} yet.`);
      }
      return { ...PLAIN, ...run, seed: randomSeed() };
  }
}

/** Null when the run is unranked. */
export function boardFor(
  { mode, seed, challenge }: RunSetup,
  dailyAttempts: readonly string[],
): Board | null {
  if (mode === 'standard') return 'standard';
  if (mode === 'daily') return dailyAttempts.includes(seed) ? null : 'daily';
  return challenge;
}
