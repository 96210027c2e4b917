// The enemy chooses its weapon a turn ahead, so that the player can see it coming.
import { FIELD_WIDTH } from '@shared/content/field';
import { isNuclear, isUnlimited, type WeaponId } from '@shared/content/weapons';
import { clamp, maxBy, sum } from '@shared/math';
import type { Brain } from '../model/seat';
import { chance, pick, randomBetween } from '../random';
import { surfaceAt } from '../terrain/terrain';
import { aimAt, foresee, netDamage, nudge, quarryOf, type Gunner } from './gunner';

/** High enough to clear most hills, for weighing one weapon against another. */
const TRIAL_ELEVATION = 56;
/** Trial shots, in shares of its power error. */
const TRIAL_ERRORS = [-0.6, 0, 0.6];
/** How far a point of power error moves a nuclear ring. */
const RING_ERROR_PER_POWER = 10;

export const createBrain = (loaded: WeaponId): Brain => ({
  loaded,
  ring: null,
  used: {},
  appraisals: [],
  underFire: false,
});

/** It brings one pack of each of its weapons, and few nuclear ones. One with a kit never runs out. */
function weaponsLeft({ play: { rules }, pilot, brain, kit }: Gunner): WeaponId[] {
  if (kit) return pilot.weapons;
  const used = (id: WeaponId): number => brain.used[id] ?? 0;
  const nuclearUsed = sum(pilot.weapons.filter((id) => isNuclear(rules.weapons[id])).map(used));
  return pilot.weapons.filter((id) => {
    const weapon = rules.weapons[id];
    return isNuclear(weapon)
      ? nuclearUsed < rules.tuning.enemyNuclear.perRound
      : isUnlimited(weapon) || used(id) < weapon.pack;
  });
}

/** Weighs one weapon a tick, in the last ticks of a time-lapse, when the cracks are nearly as they will be. */
export function appraiseNextWeapon(gunner: Gunner, ticksLeft: number): void {
  const { enemy, pilot, brain } = gunner;
  const weapon = enemy.strategic && ticksLeft < pilot.weapons.length && weaponsLeft(gunner)[ticksLeft];
  if (!weapon) return;
  const aim = aimAt(gunner, TRIAL_ELEVATION);
  const trials = TRIAL_ERRORS.map((error) =>
    netDamage(foresee(gunner, weapon, nudge(aim, 0, error * enemy.powerError))),
  );
  brain.appraisals.push({ weapon, damage: sum(trials) / trials.length });
}

function chooseWeapon(gunner: Gunner): WeaponId {
  const { rules, state, battle } = gunner.play;
  const nuclear = rules.tuning.enemyNuclear;
  const mayGoNuclear = battle.exchange >= nuclear.firstTurn && chance(state.streams.ai, nuclear.chance);
  const options = weaponsLeft(gunner).filter((id) => mayGoNuclear || !isNuclear(rules.weapons[id]));
  const appraised = gunner.brain.appraisals.filter(({ weapon }) => options.includes(weapon));
  // The lower tiers give it no thought, beyond not leaving better things in the rack.
  const special = options.filter((id) => !isUnlimited(rules.weapons[id]));
  return (
    maxBy(appraised, ({ damage }) => damage)?.weapon ??
    pick(state.streams.ai, special.length > 0 ? special : [rules.sidearm])
  );
}

export function loadWeapon(gunner: Gunner): void {
  const { play, id, brain, enemy } = gunner;
  const { rules, state, battle, events } = play;
  brain.loaded = chooseWeapon(gunner);
  brain.appraisals = [];
  if (!isNuclear(rules.weapons[brain.loaded])) return;
  const error = enemy.powerError * RING_ERROR_PER_POWER;
  const x = clamp(quarryOf(gunner).x + randomBetween(state.streams.ai, -error, error), 0, FIELD_WIDTH);
  brain.ring = { x, y: surfaceAt(battle.terrain, x) };
  events.push({ type: 'nukeAimed', tank: id, weapon: brain.loaded, at: { ...brain.ring } });
}
