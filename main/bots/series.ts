import type { CommanderId } from '@shared/content/commanders';
import type { BotName } from './profiles';
import { runTrial, type Trial } from './trial';

export interface Series {
  bot: BotName;
  commander: CommanderId;
  trials: Trial[];
  cpuSeconds: number;
}

export type OnProgress = (label: string, done: number, total: number) => void;

export function playSeries(
  bot: BotName,
  commander: CommanderId,
  seeds: readonly string[],
  onProgress?: OnProgress,
): Series {
  const start = process.cpuUsage();
  const trials = seeds.map((seed, index) => {
    const trial = runTrial(bot, seed, commander);
    onProgress?.(`${bot} as ${commander}`, index + 1, seeds.length);
    return trial;
  });
  const { user, system } = process.cpuUsage(start);
  return { bot, commander, trials, cpuSeconds: (user + system) / 1e6 };
}
