// Giving and taking, between fights.
import type { Boon, Prize } from '@shared/content/descent/boons';
import { RELICS } from '@shared/content/descent/relics';
import { DESCENT } from '@shared/content/descent/tuning';
import type { DieFace } from '@shared/content/madness';
import { clamp } from '@shared/math';
import { advance, soothe, swirlsUpTo } from '../../madness/track';
import type { Scene } from '../../model/descent';
import { grant, raiseOnRoad } from '../../model/effect';
import { seatOf } from '../../model/play';
import { changeStock } from '../../model/seat';
import { fitSpare, refuseFit, takeOut } from '../../run/refit';
import { PLAYER } from '../duel';
import { hasRoomFor, isDuplicate, nameGifts } from './prizes';
import { streamHere, type Traveller } from './traveller';

const HARMLESS: readonly DieFace[] = ['blank', 'elder'];

/** It comes next, but for the end of an event's story. */
function askNext({ descent: { scenes } }: Traveller, scene: Scene): void {
  scenes.splice(scenes[0]?.kind === 'aftermath' ? 1 : 0, 0, scene);
}

function moveMind({ kit, events }: Traveller, amount: number): void {
  const from = kit.madness;
  const { slot, stoppedAtSwirl } =
    amount > 0 ? advance(from, amount) : { slot: soothe(from, -amount), stoppedAtSwirl: false };
  kit.madness = slot;
  kit.swirlsReached = Math.max(kit.swirlsReached, swirlsUpTo(slot));
  if (slot !== from)
    events.push({ type: 'madnessChanged', seat: PLAYER, from, to: slot, cause: 'road', stoppedAtSwirl });
}

function gain(traveller: Traveller, prize: Prize): void {
  const { rules, state, descent, kit, rig } = traveller;
  // Two draws of one event may have named the same thing.
  if (isDuplicate(traveller, prize)) give(traveller, [{ kind: 'money', amount: DESCENT.pay.fight }]);
  else if (!hasRoomFor(traveller, prize)) askNext(traveller, { kind: 'room', prize });
  else if (prize.kind === 'item') changeStock(kit, prize.id, 1);
  else if (prize.kind === 'weapon') {
    const mount = { weapon: prize.id, sockets: 1, mods: [] };
    rig.rack.push(mount);
    fitSpare(rules, rig, mount);
  } else if (prize.kind === 'mod')
    (rig.rack.findLast((mount) => !refuseFit(rules, mount, prize.id))?.mods ?? rig.spare).push(prize.id);
  else {
    descent.relics.push(prize.id);
    grant(rules, seatOf(state, PLAYER), prize.id);
    raiseOnRoad(traveller, PLAYER, 'relicGained', prize.id);
    // One at a time, so that no two name the same thing.
    const stream = streamHere(traveller, prize.id);
    for (const gift of RELICS[prize.id].gives ?? []) give(traveller, nameGifts(traveller, [gift], stream));
  }
}

function lose({ state, descent, kit, rig }: Traveller, { kind, id }: Prize): void {
  const seat = seatOf(state, PLAYER);
  if (kind === 'item') changeStock(kit, id, -1);
  else if (kind === 'mod') takeOut(rig, id);
  else if (kind === 'weapon') {
    rig.spare.push(...rig.rack.flatMap(({ weapon, mods }) => (weapon === id ? mods : [])));
    rig.rack = rig.rack.filter(({ weapon }) => weapon !== id);
    kit.stock[id] = 0;
  } else {
    descent.relics = descent.relics.filter((held) => held !== id);
    seat.effects = seat.effects.filter((own) => own.id !== id);
  }
}

function scar({ rig }: Traveller): void {
  const faces = rig.faces.black.find((die) => die.some((face) => HARMLESS.includes(face)));
  if (faces) faces[faces.findLastIndex((face) => HARMLESS.includes(face))] = 'tentacle';
}

function apply(traveller: Traveller, boon: Boon): void {
  const { rules, state, descent, kit } = traveller;
  switch (boon.kind) {
    case 'money':
      kit.money = Math.max(0, kit.money + boon.amount);
      return;
    case 'maxHull':
      descent.maxHull = Math.max(1, descent.maxHull + boon.amount);
      descent.hull = Math.min(descent.maxHull, descent.hull + Math.max(0, boon.amount));
      return;
    case 'hull':
      descent.hull = clamp(descent.hull + boon.amount, 1, descent.maxHull);
      return;
    case 'madness':
      return moveMind(traveller, boon.amount);
    case 'nerve':
      kit.nerve = clamp(kit.nerve + boon.amount, 0, rules.tuning.nerve.cap);
      return;
    case 'power':
      grant(rules, seatOf(state, PLAYER), boon.id);
      return;
    case 'socket':
    case 'recut':
      askNext(traveller, { kind: boon.kind });
      return;
    case 'scar':
      return scar(traveller);
    case 'lose':
      return lose(traveller, boon.prize);
    case 'ambush':
      descent.scenes.push({
        kind: 'fight',
        fight: { kind: 'fight', enemies: [...boon.enemies], aim: null, goal: null, reward: 'relic' },
      });
      return;
    default:
      gain(traveller, boon);
  }
}

export function give(traveller: Traveller, boons: readonly Boon[]): void {
  for (const boon of boons) {
    traveller.events.push({ type: 'boonGiven', boon });
    apply(traveller, boon);
  }
}
