// What each kind of item does, and when it would be wasted.
import type { Condition } from '@shared/content/conditions';
import { MOST_TANKS } from '@shared/content/field';
import type { Item, ItemId } from '@shared/content/items';
import { TRACK } from '@shared/content/madness';
import type { EventOf } from '@shared/events';
import type { Point } from '@shared/math';
import { message, type Message, type Objection } from '@shared/messages/message';
import { bodyOf } from '../../artillery/battlefield';
import { setCondition } from '../../artillery/conditions';
import { isAnchored, isImmovable } from '../../artillery/knocks';
import { nearestFoe } from '../../artillery/sides';
import { worstDie } from '../../madness/dice';
import { freshBody, type Body } from '../../model/battle';
import { calm, raiseShield, repair } from '../../model/condition';
import type { Actor } from '../../model/play';
import { canChooseTint } from '../firing';
import { claimCratesInReach } from '../scenery';
import { decoyGround, highestGround, safestGround } from './places';

type ItemRule =
  /** It is never used by hand, and this says why. */
  | { automatic: Message }
  | {
      refuse?: (actor: Actor, amount: number) => Objection;
      apply: (actor: Actor, amount: number, item: ItemId) => void;
    };

function move(
  { battle, events }: Actor,
  id: number,
  { x, y }: Point,
  means: EventOf<'teleported'>['means'],
): void {
  const tank = bodyOf(battle, id);
  events.push({ type: 'teleported', tank: id, means, from: { x: tank.x, y: tank.y }, to: { x, y } });
  Object.assign(tank, { x, y });
}

const leap = (
  means: 'teleport' | 'jump',
  find: (actor: Actor, amount: number) => Point | undefined,
  nowhere: Message,
): ItemRule => ({
  refuse: (actor, amount) => (find(actor, amount) ? null : nowhere),
  apply(actor, amount) {
    move(actor, actor.tankId, find(actor, amount) ?? actor.tank, means);
    claimCratesInReach(actor);
  },
});

const protection = (condition: Condition): ItemRule => ({
  refuse: ({ tank }) => (tank.conditions.includes(condition) ? message('refusal.alreadyOn') : null),
  apply: ({ battle, tankId, events }) => void setCondition(battle, tankId, condition, true, events),
});

/** Never a decoy. */
const swappedWith = ({ battle, tank }: Actor): Body =>
  nearestFoe(
    battle.bodies.filter(({ vital }) => vital),
    tank,
  ) ?? tank;

const diceOf = ({ state: { phase } }: Actor) => (phase.kind === 'aim' ? phase.dice : []);

export const ITEM_RULES: Record<Item['does'], ItemRule> = {
  shield: {
    refuse: ({ tank }, amount) => (tank.shield >= amount ? message('refusal.shieldStrong') : null),
    apply: raiseShield,
  },
  parachute: { automatic: message('refusal.opensItself') },
  repair: {
    refuse({ tank }) {
      if (tank.healing === 0) return message('refusal.healingSpent');
      return tank.health === tank.maxHealth ? message('refusal.nothingToRepair') : null;
    },
    apply: repair,
  },
  fuel: {
    apply({ tank }, amount) {
      tank.fuel += amount;
    },
  },
  teleport: leap('teleport', safestGround, message('refusal.nowhereToJump')),
  jump: leap('jump', highestGround, message('refusal.noHigherGround')),
  swap: {
    refuse(actor) {
      const foe = swappedWith(actor);
      if (isAnchored(foe)) return message('refusal.anchoredFast');
      return isImmovable(foe) ? message('refusal.immovable') : null;
    },
    apply(actor) {
      const { battle, tank, tankId } = actor;
      const foe = swappedWith(actor);
      const home = { x: tank.x, y: tank.y };
      move(actor, tankId, foe, 'swap');
      move(actor, battle.bodies.indexOf(foe), home, 'swap');
    },
  },
  decoy: {
    refuse: (actor, offset) =>
      actor.battle.bodies.length < MOST_TANKS && decoyGround(actor, offset)
        ? null
        : message('refusal.noRoom'),
    apply(actor, offset) {
      const { battle, tank, seat, events } = actor;
      const at = decoyGround(actor, offset) ?? tank;
      events.push({ type: 'decoyPlaced', tank: battle.bodies.length, at: { x: at.x, y: at.y } });
      battle.bodies.push({ ...freshBody(at, seat, tank.team, 1), vital: false, aim: { ...tank.aim } });
    },
  },
  tint: {
    refuse: (actor) => (canChooseTint(actor) ? message('refusal.tintFree') : null),
    apply({ bout }) {
      bout.turn.tintSwitched = true;
    },
  },
  sedate: {
    refuse({ kit, bout }) {
      if (bout.sedated) return message('refusal.oneDose');
      return kit.madness === TRACK.firstSlot ? message('refusal.mindClear') : null;
    },
    apply(actor, amount) {
      actor.bout.sedated = true;
      actor.kit.nerve = 0;
      calm(actor, amount, 'sedative');
    },
  },
  still: {
    refuse: ({ battle }) => (battle.wind === 0 ? message('refusal.airStill') : null),
    apply({ battle, events }) {
      events.push({ type: 'windShifted', from: battle.wind, to: 0 });
      battle.wind = 0;
    },
  },
  range: {
    apply({ bout }) {
      bout.turn.ranged = true;
    },
  },
  load: {
    refuse: (actor) => (worstDie(diceOf(actor), 'player') === null ? message('refusal.noDieToLoad') : null),
    apply(actor) {
      const dice = diceOf(actor);
      const die = worstDie(dice, 'player') ?? 0;
      Object.assign(dice[die] ?? {}, { face: 'success' });
      actor.events.push({ type: 'dieLoaded', seat: actor.seat, die });
    },
  },
  deflecting: protection('deflecting'),
  defended: protection('defended'),
  anchored: protection('anchored'),
  warded: protection('warded'),
};
