import { CRACKS } from '../content/cracks';
import { TICKS_PER_SECOND } from '../content/field';
import { EFFECTS, type PowerId } from '../content/powers';
import { TUNING, type Tuning } from '../content/tuning';
import { t } from '../messages';

/** Slow Cracks counts for less as pressure rises, so its words name the pressure at which they hold. */
const HALF_PRESSURE = 0.5;

const tenths = (value: number): number => Math.round(value * 10) / 10;

const WORDINGS: Record<PowerId, (level: number, tuning: Tuning) => string> = {
  gunnery: (level) => t('powers.gunnery.effect', { share: EFFECTS.damageBonus(level) }),
  plating: (level) => t('powers.plating.effect', { share: EFFECTS.damageBlocked(level) }),
  'steady-nerve': (level, { nerve }) =>
    t('powers.steady-nerve.effect', {
      rerolls: Math.floor((nerve.perRound + EFFECTS.extraNerve(level)) / nerve.rerollCost),
    }),
  'field-repair': (level) => t('powers.field-repair.effect', { health: EFFECTS.repairOnHit(level) }),
  'slow-cracks': (level) =>
    t('powers.slow-cracks.effect', {
      share: EFFECTS.spreadOffset(level) / (CRACKS.spreadChance + HALF_PRESSURE),
    }),
  'crack-matcher': (level) =>
    t('powers.crack-matcher.effect', {
      share: EFFECTS.matchChance(level),
      reach: EFFECTS.sealWidening(level),
    }),
  'crack-down': (level) => t('powers.crack-down.effect', { cracks: EFFECTS.cracksForcedDown(level) }),
  'long-sight': (level, { marksmanship }) =>
    t('powers.long-sight.effect', {
      seconds: tenths(EFFECTS.extraArcTicks(level) / TICKS_PER_SECOND),
      bonus: EFFECTS.clearEyedBonus(level, marksmanship),
    }),
  'dark-pact': (level) =>
    t('powers.dark-pact.effect', {
      elders: EFFECTS.eldersCounted(level),
      tentacles: EFFECTS.tentaclesTurned(level),
    }),
  resonance: (level) =>
    t('powers.resonance.effect', {
      bonus: EFFECTS.ruptureBonus(level),
      reach: EFFECTS.ruptureReach(level),
      blocked: EFFECTS.ruptureBlocked(level),
    }),
  sanctuary: (level) =>
    t('powers.sanctuary.effect', { health: EFFECTS.sealRepair(level), shield: EFFECTS.sealShield(level) }),
};

/** What a power does at a level, in plain words. A run gives its own tuning. */
export const powerEffect = (id: PowerId, level: number, tuning = TUNING): string =>
  WORDINGS[id](level, tuning);
