import { hullCentre } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import type { DamageCause, EndCause } from '@shared/run';
import { bodyOf, type Battlefield, type Hull } from './battlefield';
import { exposureOf, type Exposure, type Strike } from './shot';
import { sideOf, isAlive } from './sides';

export function destroyBody(field: Battlefield, id: number, cause: EndCause, events: GameEvent[]): void {
  const body = bodyOf(field, id);
  body.lostTo = cause;
  events.push({ type: 'tankDestroyed', tank: id, cause, at: hullCentre(body) });
}

export function revive(body: Hull): void {
  body.health = body.maxHealth;
  body.lostTo = null;
}

/** Returns how much it has mended. */
export function mend(body: Hull, wanted: number): number {
  const amount = isAlive(body) ? Math.min(wanted, body.maxHealth - body.health, body.healing ?? Infinity) : 0;
  body.health += amount;
  if (body.healing !== undefined) body.healing -= amount;
  return amount;
}

const isOwners = ({ field, shot }: Strike, id: number): boolean =>
  shot.owner !== null && bodyOf(field, id).seat === bodyOf(field, shot.owner).seat;

const isAllys = ({ field, shot }: Strike, id: number): boolean =>
  shot.owner !== null && sideOf(bodyOf(field, id), bodyOf(field, shot.owner)) === 'ally';

export const isSpared = (strike: Strike, id: number): boolean =>
  (strike.shot.sparesOwner && isOwners(strike, id)) ||
  (strike.field.sparesAllies === true && isAllys(strike, id));

type Source = keyof Exposure['taken'];

function pastArmour(exposure: Exposure, damage: number, source: Source, isFromBelow = false): number {
  const guard =
    source === 'rupture'
      ? exposure.ruptureBlocked
      : source === 'blast' && !isFromBelow
        ? (exposure.topBlocked ?? 0)
        : 0;
  return Math.round(damage * (1 - exposure.blocked) * (1 - guard));
}

export function hurt(strike: Strike, id: number, damage: number, source: Source, isFromBelow = false): void {
  wound(strike, id, pastArmour(exposureOf(strike.shot, id), damage, source, isFromBelow), source);
}

/** By one cell of a rupture, as far as the shot's cap allows. */
export function hurtByCell(strike: Strike, id: number): void {
  const { rules, shot } = strike;
  const exposure = exposureOf(shot, id);
  const cap = exposure.hasNoRuptureCap ? Infinity : Math.round(shot.charge.mostRuptureDamage);
  const damage = rules.tuning.rupture.cellDamage * shot.charge.ruptureForce;
  const before = exposure.ruptureLoad;
  const after = Math.min(cap, before + (rules.roundsEachCell ? Math.round(damage) : damage));
  exposure.ruptureLoad = after;
  const blow = rules.roundsEachCell
    ? pastArmour(exposure, after - before, 'rupture')
    : pastArmour(exposure, after, 'rupture') - pastArmour(exposure, before, 'rupture');
  wound(strike, id, blow, 'rupture');
}

function wound(strike: Strike, id: number, blow: number, source: Source): void {
  const { field, shot, events } = strike;
  const body = bodyOf(field, id);
  if (blow <= 0 || !isAlive(body) || isSpared(strike, id)) return;

  const exposure = exposureOf(shot, id);
  const absorbed = Math.min(body.shield, blow);
  const amount = Math.min(body.health, blow - absorbed);
  body.shield -= absorbed;
  body.health -= amount;
  exposure.taken[source] += absorbed + amount;

  const blastCause = shot.owner === null ? 'weather' : isOwners(strike, id) ? 'own-weapon' : 'shell';
  const cause: DamageCause = source === 'blast' ? blastCause : source;
  events.push({ type: 'damaged', tank: id, by: shot.owner, amount, absorbed, cause, at: hullCentre(body) });
  if (body.health === 0) destroyBody(field, id, cause, events);
}
