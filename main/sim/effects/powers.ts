import { cellCentre } from '@shared/content/cracks';
import { EFFECTS, type PowerId } from '@shared/content/powers';
import { distance, minBy } from '@shared/math';
import { sealCrack } from '../artillery/crackEffects';
import { findCracks } from '../cracks/graph';
import { raiseShield, repair } from '../model/condition';
import type { Effect } from '../model/effect';

export const POWER_EFFECTS: Record<PowerId, Effect> = {
  gunnery: {
    modify: { roll: (roll, { level }) => ({ ...roll, bonus: roll.bonus + EFFECTS.damageBonus(level) }) },
  },
  plating: {
    modify: {
      armour: (armour, { level }) => ({ ...armour, blocked: armour.blocked + EFFECTS.damageBlocked(level) }),
    },
  },
  'steady-nerve': {
    modify: { nerve: (nerve, { level }) => nerve + EFFECTS.extraNerve(level) },
  },
  'field-repair': {
    on: { hit: (actor, _, { level }) => repair(actor, EFFECTS.repairOnHit(level), 'field-repair') },
  },
  'slow-cracks': {
    modify: { spreadOffset: (offset, { level }) => Math.max(offset, EFFECTS.spreadOffset(level)) },
  },
  'crack-matcher': {
    modify: {
      matchChance: (chance, { level }) => chance + EFFECTS.matchChance(level),
      charge: (charge, { level }) => ({
        ...charge,
        sealWidening: charge.sealWidening + EFFECTS.sealWidening(level),
      }),
    },
  },
  /** Stores how many new cracks it will still force deep. */
  'crack-down': {
    act({ battle, tank, events }, own) {
      own.stored = EFFECTS.cracksForcedDown(own.level);
      const nearest = minBy(battle.crackCells, (cell) => distance(cellCentre(cell), tank));
      const [crack] = findCracks(battle.crackCells, (cell) => cell === nearest);
      if (!nearest || !crack) return [];
      sealCrack(battle, crack, cellCentre(nearest), events);
      return [crack.length];
    },
    modify: { rootsDeep: (deep, { stored }) => deep || stored > 0 },
    on: {
      rooted(_actor, _moment, own) {
        own.stored = Math.max(0, own.stored - 1);
      },
    },
  },
  'long-sight': {
    modify: {
      arcTicks: (ticks, { level }) => ticks + EFFECTS.extraArcTicks(level),
      roll: (roll, { level }, { tuning }) => ({
        ...roll,
        bonus: roll.bonus + (roll.tentacles === 0 ? EFFECTS.clearEyedBonus(level, tuning.marksmanship) : 0),
      }),
    },
  },
  /** Spends the tentacles that it may turn in a round. */
  'dark-pact': {
    modify: {
      roll(roll, { level, spent }) {
        const turned = Math.min(roll.tentacles, Math.max(0, EFFECTS.tentaclesTurned(level) - spent));
        const successes = roll.successes + Math.min(roll.elders, EFFECTS.eldersCounted(level)) + turned;
        return { ...roll, successes, tentacles: roll.tentacles - turned, turned };
      },
    },
    on: {
      fired(_actor, { turned }, own) {
        // It has the first say, so any beyond its allowance were waived by a relic.
        own.spent = Math.min(own.spent + turned, EFFECTS.tentaclesTurned(own.level));
      },
    },
  },
  resonance: {
    modify: {
      charge(charge, { level }) {
        const scale = 1 + EFFECTS.ruptureBonus(level);
        return {
          ...charge,
          ruptureForce: charge.ruptureForce * scale,
          ruptureReach: charge.ruptureReach + EFFECTS.ruptureReach(level),
          mostRuptureDamage: charge.mostRuptureDamage * scale,
        };
      },
      armour: (armour, { level }) => ({
        ...armour,
        ruptureBlocked: armour.ruptureBlocked + EFFECTS.ruptureBlocked(level),
      }),
    },
  },
  sanctuary: {
    on: {
      sealed(actor, _, { level }) {
        repair(actor, EFFECTS.sealRepair(level), 'sanctuary');
        raiseShield(actor, EFFECTS.sealShield(level));
      },
    },
  },
};
