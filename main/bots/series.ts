import type { CommanderId } from '@shared/content/commanders';
import type { BotName } from './personas';
import { runTrial, type Trial } from './trial';

export interface Series {
  bot: BotName;
  commander: CommanderId;
  trials: Trial[];
  cpuSeconds: number;
}

export interface Course {
  seeds: readonly string[];
  rules: number;
}

export type OnProgress = (label: string, done: number, total: number) => void;

export function playSeries(
  bot: BotName,
  commander: CommanderId,
  { seeds, rules }: Course,
  onProgress?: OnProgress,
): Series {
  const start = process.cpuUsage();
  const trials = seeds.map((seed, index) => {
    const trial = runTrial(bot, seed, commander, rules);
    onProgress?.(`${bot} as ${commander}`, index + 1, seeds.length);
    return trial;
  });
  const { user, system } = process.cpuUsage(start);
  return { bot, commander, trials, cpuSeconds: (user + system) / 1e6 };
}
