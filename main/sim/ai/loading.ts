// The enemy chooses its weapon a turn ahead, so that the player can see it coming.
import { FIELD_WIDTH } from '@shared/content/field';
import { ENEMY_NUCLEAR } from '@shared/content/rounds';
import { isNuclear, isUnlimited, WEAPONS, type WeaponId } from '@shared/content/weapons';
import { clamp, maxBy, sum } from '@shared/math';
import { chance, pick, randomBetween } from '../random';
import { playerTank, rulesOf, type Play } from '../run/context';
import type { Brain } from '../state';
import { surfaceAt } from '../terrain/terrain';
import { aimAt, foresee, gunnerOf, netDamage, nudge, type Gunner } from './gunner';

/** High enough to clear most hills, for weighing one weapon against another. */
const TRIAL_ELEVATION = 56;
/** Trial shots, in shares of the tier's power error. */
const TRIAL_ERRORS = [-0.6, 0, 0.6];
/** How far a point of power error moves a nuclear ring. */
const RING_ERROR_PER_POWER = 10;

export const createBrain = (): Brain => ({
  loaded: 'basic',
  ring: null,
  used: {},
  appraisals: [],
  underFire: false,
});

/** It brings one pack of each weapon in the round's pool, and few nuclear ones. */
function weaponsLeft({ play, brain }: Gunner): WeaponId[] {
  const pool = rulesOf(play.state).enemyWeapons;
  const used = (weapon: WeaponId): number => brain.used[weapon] ?? 0;
  const hasNuclear = sum(pool.filter(isNuclear).map(used)) < ENEMY_NUCLEAR.perRound;
  return pool.filter((weapon) =>
    isNuclear(weapon) ? hasNuclear : isUnlimited(weapon) || used(weapon) < WEAPONS[weapon].pack,
  );
}

/** Weighs one weapon a tick, in the last ticks of a time-lapse, when the cracks are nearly as they will be. */
export function appraiseNextWeapon(play: Play, ticksLeft: number): void {
  if (ticksLeft >= rulesOf(play.state).enemyWeapons.length) return;
  const gunner = gunnerOf(play);
  const weapon = weaponsLeft(gunner)[ticksLeft];
  if (!weapon || !gunner.tier.strategic) return;
  const aim = aimAt(gunner, TRIAL_ELEVATION);
  const trials = TRIAL_ERRORS.map((error) =>
    netDamage(foresee(gunner, weapon, nudge(aim, 0, error * gunner.tier.powerError))),
  );
  gunner.brain.appraisals.push({ weapon, damage: sum(trials) / trials.length });
}

function chooseWeapon(gunner: Gunner): WeaponId {
  const { state, battle } = gunner.play;
  const mayGoNuclear =
    battle.turn.number >= ENEMY_NUCLEAR.firstTurn && chance(state.streams.ai, ENEMY_NUCLEAR.chance);
  const options = weaponsLeft(gunner).filter((weapon) => mayGoNuclear || !isNuclear(weapon));
  const appraised = gunner.brain.appraisals.filter(({ weapon }) => options.includes(weapon));
  // The lower tiers give it no thought, beyond not leaving better things in the rack.
  const special = options.filter((weapon) => !isUnlimited(weapon));
  return (
    maxBy(appraised, ({ damage }) => damage)?.weapon ??
    pick(state.streams.ai, special.length > 0 ? special : options)
  );
}

export function loadWeapon(play: Play): void {
  const { state, battle, events } = play;
  const gunner = gunnerOf(play);
  const { brain, tier } = gunner;
  brain.loaded = chooseWeapon(gunner);
  brain.appraisals = [];
  if (!isNuclear(brain.loaded)) return;
  const error = tier.powerError * RING_ERROR_PER_POWER;
  const x = clamp(playerTank(battle).x + randomBetween(state.streams.ai, -error, error), 0, FIELD_WIDTH);
  brain.ring = { x, y: surfaceAt(battle.terrain, x) };
  events.push({ type: 'nukeAimed', weapon: brain.loaded, at: { ...brain.ring } });
}
