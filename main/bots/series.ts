import { runTrial, type Entrant, type Trial } from './trial';

export interface Series extends Entrant {
  trials: Trial[];
  cpuSeconds: number;
}

export interface Course {
  seeds: readonly string[];
  rules: number;
}

export type OnProgress = (label: string, done: number, total: number) => void;

export function playSeries(entrant: Entrant, { seeds, rules }: Course, onProgress?: OnProgress): Series {
  const { bot, commander = 'gunner', onlyWeapon } = entrant;
  const label = `${bot} as ${commander}${onlyWeapon ? ` with ${onlyWeapon}` : ''}`;
  const start = process.cpuUsage();
  const trials = seeds.map((seed, index) => {
    const trial = runTrial(entrant, seed, rules);
    onProgress?.(label, index + 1, seeds.length);
    return trial;
  });
  const { user, system } = process.cpuUsage(start);
  return { bot, commander, onlyWeapon, trials, cpuSeconds: (user + system) / 1e6 };
}
