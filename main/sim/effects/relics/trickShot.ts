// The Trick Shot's relics go by how a shell flies, and where it ends.
import { relicFigures, type RelicOf } from '@shared/content/descent/relics';
import { isUnlimited } from '@shared/content/weapons';
import { distanceToHull } from '../../artillery/battlefield';
import { tripReach } from '../../artillery/payloads/traps';
import { sideOf } from '../../artillery/sides';
import { repeated } from '../../artillery/twists';
import type { Effect } from '../../model/effect';
import { changeStock } from '../../model/seat';
import { surfaceAt } from '../../terrain/terrain';
import { addsDamage, addShield, foesOf, multiplying, takeAnotherTurn } from './parts';
import { acted, onFiring, onLanding, outcomeOf, shareOfOutcome, type Sight } from './tally';

const METRONOME = relicFigures('metronome');
const BUMPER = relicFigures('bumper');
/** A shell that bursts on a hull is this near to it, give or take rounding. */
const ON_THE_HULL = 1;

/** By any of its shells. A beam stops short by its own radius, across and down. */
function isDirectHit(sight: Sight): boolean {
  const { actor, weapon } = sight;
  const shortBy = actor.rules.weapons[weapon].flight.kind === 'beam' ? Math.SQRT2 : 0;
  return outcomeOf(sight).events.some(
    (event) =>
      event.type === 'blast' &&
      event.hazard === null &&
      event.weapon === weapon &&
      foesOf(actor).some((foe) => distanceToHull(foe, event.at) <= ON_THE_HULL + shortBy * event.radius),
  );
}

export const TRICK_SHOT: Record<RelicOf<'trick-shot'>, Effect> = {
  /** Spends the hits in a row. */
  metronome: addsDamage(({ own }) => Math.min(METRONOME.most, own.spent * METRONOME.force), {
    on: {
      shotResolved(_actor, { damage }, own) {
        own.spent = damage > 0 ? own.spent + 1 : 0;
      },
    },
  }),
  bumper: onLanding((sight) => (outcomeOf(sight).shot.bounces ? shareOfOutcome(sight) : 0), {
    modify: {
      setting: (setting, _own, rules) =>
        ['lose', 'burst'].includes(rules.walls[setting.walls].edge.kind)
          ? { ...setting, walls: 'bounce' }
          : setting,
      charge: (charge) => ({ ...charge, perBounce: BUMPER }),
    },
  }),
  kite: onLanding(shareOfOutcome, {
    modify: { charge: (charge) => ({ ...charge, perSecond: relicFigures('kite').more }) },
  }),
  weathervane: addsDamage(({ battle }) => Math.abs(battle?.wind ?? 0) * relicFigures('weathervane').force),
  'jack-in-the-box': {
    on: {
      landed(actor, { shot: { impact }, report }, own) {
        if (!impact || report.damage > 0) return;
        const { mine } = actor.rules.weapons;
        const at = { x: impact.x, y: surfaceAt(actor.battle.terrain, impact.x) };
        // Under its own tracks it would be no gift.
        if (distanceToHull(actor.tank, at) <= mine.radius) return;
        const force = relicFigures('jack-in-the-box').damage / mine.damage;
        const object = {
          kind: 'mine',
          ...at,
          weapon: 'mine',
          owner: actor.tankId,
          force,
          reach: tripReach(mine),
        } as const;
        actor.battle.objects = [...actor.battle.objects, object];
        actor.events.push({ type: 'objectPlaced', object: { ...object } });
        acted(actor, own);
      },
    },
  },
  bullseye: onLanding(
    (sight) => Number(sight.own.spent < relicFigures('bullseye').hits && isDirectHit(sight)),
    {
      on: {
        shotResolved(actor, { weapon }, own) {
          if (!own.due) return;
          own.spent++;
          if (!isUnlimited(actor.rules.weapons[weapon])) changeStock(actor.kit, weapon, 1);
          addShield(actor, relicFigures('bullseye').shield);
        },
      },
    },
  ),
  /** Spends the one turn that a wall gives. */
  'extra-ball': {
    on: {
      shotResolved(actor, { destroyed, damage, wallsTouched }, own) {
        const { battle, tank } = actor;
        if (battle.bodies.some((body, id) => destroyed.includes(id) && sideOf(body, tank) === 'foe'))
          takeAnotherTurn(actor, own);
        else if (damage > 0 && wallsTouched > 0 && own.spent === 0 && takeAnotherTurn(actor, own))
          own.spent = 1;
      },
    },
  },
  'bottled-storm': onFiring(
    () => 1,
    multiplying(() => relicFigures('bottled-storm').scale, {
      modify: { charge: repeated, gale: () => true, arcTicks: (ticks) => Math.round(ticks / 2) },
    }),
  ),
};
