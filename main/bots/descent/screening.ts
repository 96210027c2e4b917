// What each relic adds: the same seeds are played with it from the start, and without.
import { RELICS, STARTING_RELICS, type RelicId } from '@shared/content/descent/relics';
import { percent, table } from '../report';
import type { OnProgress } from '../series';
import { mean, shareOf, standardError } from './figures';
import { descendAll, type DescentTrial, type Expedition } from './trial';

const fightsWon = ({ fights }: DescentTrial): number => fights.filter(({ won }) => won).length;

const signed = (gains: readonly number[], digits: number): string =>
  `${mean(gains) < 0 ? '' : '+'}${mean(gains).toFixed(digits)} ± ${standardError(gains).toFixed(digits)}`;

/** A commander's own relic is tried on another commander. */
export function screenRelics(
  { relics = [], ...given }: Expedition,
  seeds: readonly string[],
  onProgress?: OnProgress,
): string {
  const baselines = new Map<string, DescentTrial[]>();
  function measure(id: RelicId) {
    const { commander: usual = 'gunner' } = given;
    const commander = STARTING_RELICS[usual] !== id ? usual : usual === 'gunner' ? 'warden' : 'gunner';
    const without = baselines.get(commander) ?? descendAll({ ...given, commander }, seeds, onProgress);
    baselines.set(commander, without);
    const trials = descendAll({ ...given, commander, relics: [id] }, seeds, onProgress);
    const gains = (figure: (trial: DescentTrial) => number): number[] =>
      trials.map((trial, place) => figure(trial) - figure(without[place] ?? trial));
    const acts = shareOf(trials, (trial) => trial.relics.some((held) => held.id === id && held.tally > 0));
    return { id, fights: gains(fightsWon), wins: gains(({ won }) => 100 * Number(won)), acts };
  }
  const rows = relics
    .map(measure)
    .sort((a, b) => mean(b.fights) - mean(a.fights))
    .map(({ id, fights, wins, acts }) => [
      id,
      RELICS[id].rarity,
      signed(fights, 1),
      signed(wins, 0),
      percent(acts),
    ]);
  return table(['Relic', 'Rarity', 'Fights won', 'Points of wins', 'Runs in which it acted'], rows);
}
