// A rival is an enemy with a kit, so the player's own rules of dice, madness, mods and relics are its too.
import type { RivalId } from '@shared/content/descent/bestiary';
import { RIVAL_PUSH, RIVALS } from '@shared/content/descent/rivals';
import { scaleForce } from '../../artillery/charge';
import { isAlive } from '../../artillery/sides';
import { swirlsUpTo } from '../../madness/track';
import { madden } from '../../model/condition';
import { grant, type Effect } from '../../model/effect';
import type { Encounter } from '../../model/mode';
import { actorOf, type Actor, type Play, type Ruled } from '../../model/play';
import { isIn } from '../../model/ruleset';
import type { Owned } from '../../model/seat';
import { createKit } from '../../run/create';

export const RIVAL_WAYS: Effect = {
  modify: {
    levelsUp: () => false,
    nerve: () => 0,
    charge(charge, _own, _rules, { seats }, seat) {
      const pilot = seats[seat ?? -1]?.pilot;
      return pilot?.kind === 'enemy' ? scaleForce(charge, pilot.force) : charge;
    },
  },
};

export function rivalSeat({ rules, state }: Ruled, id: RivalId): Omit<Encounter['enemies'][number], 'team'> {
  const { gunnery, force, madness, blackDice, nerve, weapon, mods, relics, tint, banks = false } = RIVALS[id];
  const owner: { effects: Owned[] } = { effects: [] };
  for (const effect of ['rival', ...relics]) grant(rules, owner, effect);
  const kit = {
    ...createKit(rules, state, state.setup.commander),
    madness,
    swirlsReached: swirlsUpTo(madness),
    nerve,
    lastBlack: blackDice,
    tints: [tint],
    rig: {
      rack: [{ weapon, sockets: mods.length, mods: [...mods] }],
      spare: [],
      faces: { black: [], green: [] },
    },
  };
  return { id: gunnery, weapons: [weapon], force, banks, kit, ...owner };
}

/** Living or not. */
export function rivalIn(play: Play): (Actor & { id: RivalId }) | null {
  for (const { form, seat } of play.battle.bodies)
    if (form && isIn(RIVALS, form)) return { ...actorOf(play, seat), id: form };
  return null;
}

/** `tentacles` are those that were rolled for the hit. */
export const pushOf = (tentacles: number): number => RIVAL_PUSH * (1 + tentacles);

export function pushRival(play: Play, tentacles: number): void {
  const rival = rivalIn(play);
  if (!rival || !isAlive(rival.tank)) return;
  madden(rival, pushOf(tentacles), 'enemy');
  // The hit is an action of its own, so a swirl that stops it does not hold the rival's turn.
  rival.bout.turn.stoppedAtSwirl = false;
}
