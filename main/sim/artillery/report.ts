import type { ShotReport } from '@shared/events';
import { sum } from '@shared/math';
import { bodyOf, type Battlefield } from './battlefield';
import { exposureOf, totalTaken, type Shot } from './shot';
import { isAlive, sideOf } from './sides';

export function reportShot(field: Battlefield, shot: Shot, owner: number): ShotReport {
  const gunner = bodyOf(field, owner);
  const report: ShotReport = {
    owner,
    seat: gunner.seat,
    weapon: shot.weapon,
    successes: shot.charge.successes,
    damage: 0,
    selfDamage: 0,
    allyDamage: 0,
    ruptureDamage: 0,
    fallDamage: 0,
    cracksSealed: shot.sealed.length,
    cellsSealed: sum(shot.sealed),
    cracksRuptured: shot.ruptured.length,
    cellsRuptured: sum(shot.ruptured),
    wallsTouched: shot.wallsTouched,
    killed: false,
    destroyed: [],
  };
  field.bodies.forEach((body, id) => {
    const exposure = exposureOf(shot, id);
    const taken = totalTaken(exposure);
    // Nothing hurts an older wreck, so one that was hurt is this shot's.
    const isDestroyed = taken > 0 && !isAlive(body);
    if (isDestroyed) report.destroyed.push(id);
    const side = sideOf(body, gunner);
    if (side === 'own') report.selfDamage += taken;
    else if (side === 'ally') report.allyDamage += taken;
    else if (body.vital) {
      report.damage += taken;
      report.ruptureDamage += exposure.taken.rupture;
      report.fallDamage += exposure.taken.fall;
      report.killed ||= isDestroyed;
    }
  });
  return report;
}
