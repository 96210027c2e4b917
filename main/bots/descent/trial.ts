// One whole bot Descent, and the record that `npm run sim` prints of it.
import type { CommanderId } from '@shared/content/commanders';
import type { Prize } from '@shared/content/descent/boons';
import type { RelicId } from '@shared/content/descent/relics';
import type { DescentResult } from '@shared/descentRun';
import type { EndCause, RunSetup } from '@shared/run';
import { checkValue } from '../../formats/state';
import { createRun } from '../../sim';
import { playUntil, standardSetup } from '../play';
import type { BotName } from '../player/personas';
import type { OnProgress } from '../series';
import { createDescentBot } from './bot';

export interface Expedition {
  bot: BotName;
  commander?: CommanderId;
  depth?: number;
  gentle?: boolean;
  /** It starts with these. */
  relics?: RelicId[];
  shuns?: Prize['kind'];
}

export interface DescentTrial extends DescentResult {
  seed: string;
  won: boolean;
  cause: EndCause;
  hash: string;
  cpuSeconds: number;
}

export const descentSetup = (
  seed: string,
  { commander, depth = 0, gentle = false, relics = [] }: Omit<Expedition, 'bot'> = {},
): RunSetup => ({
  ...standardSetup(seed, commander),
  mode: 'descent',
  descent: { kind: 'seeded', depth, gentle, locked: [], relics },
});

export function descend(expedition: Expedition, seed: string): DescentTrial {
  const start = process.cpuUsage();
  const state = createRun(descentSetup(seed, expedition));
  playUntil(state, createDescentBot(expedition.bot, seed, expedition.shuns));
  const result = state.phase.kind === 'gameOver' ? state.phase.result : null;
  if (!result?.descent) throw new Error('The Descent did not end.');
  const { user, system } = process.cpuUsage(start);
  const { cause, descent } = result;
  return {
    ...descent,
    seed,
    won: cause === 'won',
    cause,
    hash: checkValue(state),
    cpuSeconds: (user + system) / 1e6,
  };
}

export function labelOf({
  bot,
  commander = 'gunner',
  depth,
  gentle,
  relics = [],
  shuns,
}: Expedition): string {
  const extras = [depth && `depth ${depth}`, gentle && 'gentle', shuns && `no ${shuns}s`, ...relics];
  return [`${bot} as ${commander}`, ...extras.filter(Boolean)].join(', ');
}

export const descendAll = (
  expedition: Expedition,
  seeds: readonly string[],
  onProgress?: OnProgress,
): DescentTrial[] =>
  seeds.map((seed, index) => {
    const trial = descend(expedition, seed);
    onProgress?.(labelOf(expedition), index + 1, seeds.length);
    return trial;
  });

export const recordOf = ({
  seed,
  won,
  act,
  cause,
  relics,
  rack,
  fights,
  hash,
  lostAt,
}: DescentTrial): object => ({
  seed,
  won,
  act,
  cause,
  relics: relics.map(({ id }) => id),
  rack,
  fights,
  hash,
  lostAt,
});
