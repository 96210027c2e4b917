// Which mod goes in which socket.
import type { Command } from '@shared/commands';
import { MOD_FIGURES, type ModId } from '@shared/content/descent/mods';
import type { DescentView, MountView } from '@shared/descentView';
import { maxBy } from '@shared/math';
import type { Ruleset } from '../../sim/model/ruleset';
import type { Skill } from '../player/personas';
import { rackWorth } from './appraisal';

export type Rack = readonly Omit<MountView, 'figures'>[];

export interface Outfitter {
  rules: Ruleset;
  skill: Skill;
}

function withMods(mount: Rack[number], mods: ModId[]): Rack[number] {
  const spareShots = (held: ModId[]): number => (held.includes('magazine') ? MOD_FIGURES.magazine.shots : 0);
  return { ...mount, mods, shots: mount.shots && mount.shots - spareShots(mount.mods) + spareShots(mods) };
}

export const modsOwned = ({ rack, spare }: DescentView): ModId[] =>
  [...rack.flatMap(({ mods }) => mods), ...spare].sort();

/** From empty sockets, fits whichever mod adds most, until none adds anything. */
export function outfit(
  { rules, skill }: Outfitter,
  given: Rack,
  mods: readonly ModId[],
): { rack: Rack; worth: number } {
  const rated = (rack: Rack) => ({ rack, worth: rackWorth(rules, skill, rack) });
  let best = rated(given.map((mount) => withMods(mount, [])));
  for (;;) {
    const { rack } = best;
    const trials = mods
      .filter((mod) => rack.every((mount) => !mount.mods.includes(mod)))
      .flatMap((mod) =>
        rack
          .filter((mount) => mount.mods.length < mount.sockets && !(mod in mount.misfits))
          .map((mount) => rated(rack.with(rack.indexOf(mount), withMods(mount, [...mount.mods, mod])))),
      );
    const next = maxBy(trials, ({ worth }) => worth);
    if (!next || next.worth <= best.worth) return best;
    best = next;
  }
}

/** One step towards the best fit, taking out before it puts in. Null once it is there. */
export function nextRefit(outfitter: Outfitter, descent: DescentView): Command | null {
  const { rack } = outfit(outfitter, descent.rack, modsOwned(descent));
  const misplaced = descent.rack.flatMap(({ mods }, place) =>
    mods.filter((mod) => !rack[place]?.mods.includes(mod)),
  );
  if (misplaced[0]) return { type: 'refit', mod: misplaced[0], to: null };
  for (const { weapon, mods } of rack) {
    const mod = mods.find((each) => descent.spare.includes(each));
    if (mod) return { type: 'refit', mod, to: weapon };
  }
  return null;
}
