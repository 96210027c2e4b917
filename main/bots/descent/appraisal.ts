// What a weapon with its mods is worth, found by firing it on a proving ground with the bot's own errors.
import type { ModId } from '@shared/content/descent/mods';
import { hullCentre } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { sum } from '@shared/math';
import { nudge } from '../../sim/ai/gunner';
import { solveAim } from '../../sim/ai/solver';
import { bodyOf, type Battlefield } from '../../sim/artillery/battlefield';
import { plainCharge } from '../../sim/artillery/charge';
import { figuresOf } from '../../sim/artillery/figures';
import { fitted } from '../../sim/artillery/mods';
import { predictShot } from '../../sim/artillery/predict';
import { freshBody } from '../../sim/model/battle';
import type { Ruleset } from '../../sim/model/ruleset';
import { terrainOf } from '../../sim/terrain/landscapes';
import { standingHeight } from '../../sim/terrain/terrain';
import { UNITS_PER_WHOLE_POWER } from '../player/hand';
import type { Skill } from '../player/personas';

export interface Gun {
  weapon: WeaponId;
  mods: readonly ModId[];
  /** Null when unlimited. */
  shots: number | null;
}

const [HOME, AWAY] = [350, 1150];
/** An enemy in the open, and one in a shallow dip. */
const DIPS = [0, 45];
const ELEVATION = 52;
/** Misses, in standard deviations: a shot aimed true has the last four, and one aimed short the first four. */
const ERRORS = [-2, -1.2, -0.4, 0.4, 1.2];
const TYPICAL_ROLL = { successes: 2, elders: 1, madness: 10 };
/** In points of a shot with no dice behind it. */
const CURSE_COST = 14;
/** What the proving ground cannot show. */
const UNSEEN = { cell: 0.5, tint: 3, condition: 5, calm: 2 };
/** How often a fight lasts long enough for each further shot to be fired. */
const NEEDED = [1, 1, 0.9, 0.7, 0.5, 0.35, 0.25, 0.15];

function provingGround(dip: number): Battlefield {
  const terrain = terrainOf((x) => 520 + dip * Math.max(0, 1 - Math.abs(x - AWAY) / 220));
  const bodies = [HOME, AWAY].map((x, seat) =>
    freshBody({ x, y: standingHeight(terrain, x) }, seat, seat, 9999),
  );
  return { terrain, crackCells: [], crackTimeMs: 0, bodies, objects: [], wind: 0, walls: 'open' };
}

function prove(rules: Ruleset, skill: Skill, { weapon: id, mods }: Omit<Gun, 'shots'>): number {
  const weapon = fitted(rules.weapons[id], mods);
  const charge = { ...plainCharge(rules.tuning), ...TYPICAL_ROLL, mods };
  const figures = figuresOf(weapon, charge);
  // It needs a clear line, which half of all fields lack.
  if (figures.straight) return (figures.damage * figures.blasts) / 2 - CURSE_COST * weapon.curse;
  const error = (skill.firstError * (1 + skill.bracketing)) / 2 / UNITS_PER_WHOLE_POWER;
  const damages = DIPS.map(provingGround).map((field) => {
    const [me, foe] = [bodyOf(field, 0), bodyOf(field, 1)];
    const aim = solveAim(me, hullCentre(foe), ELEVATION, figures, { ...field, walls: rules.walls.open });
    const dealt = ERRORS.map((deviations) => {
      const firing = {
        owner: 0,
        weapon: id,
        aim: nudge(aim, 0, deviations * error * aim.power),
        charge,
        armour: [],
      };
      return predictShot(rules, field, firing).report.damage;
    });
    return Math.max(sum(dealt.slice(1)), sum(dealt.slice(0, -1))) / (ERRORS.length - 1);
  });
  const { payload } = weapon;
  return (
    sum(damages) / damages.length +
    UNSEEN.cell * (weapon.plants + (payload.kind === 'seed' ? payload.cells : 0)) +
    UNSEEN.tint * Number(weapon.choosesTint) +
    UNSEEN.condition * Number(payload.kind === 'inflict' || payload.kind === 'siphon') +
    UNSEEN.calm * (1 - weapon.windage) -
    CURSE_COST * weapon.curse
  );
}

const proven = new Map<string, number>();

function shotWorth(rules: Ruleset, skill: Skill, gun: Omit<Gun, 'shots'>): number {
  const key = [rules.id, skill.firstError, gun.weapon, ...gun.mods.toSorted()].join();
  const worth = proven.get(key) ?? prove(rules, skill, gun);
  proven.set(key, worth);
  return worth;
}

/** The damage of an average turn, if the best shots are fired first. */
export function rackWorth(rules: Ruleset, skill: Skill, rack: readonly Gun[]): number {
  const shots = rack
    .flatMap((gun) => Array<number>(gun.shots ?? NEEDED.length).fill(shotWorth(rules, skill, gun)))
    .sort((a, b) => b - a);
  return sum(NEEDED.map((share, turn) => share * (shots[turn] ?? 0))) / sum(NEEDED);
}
