// A person's unsteady aim, which tightens as they bracket a target.
import type { Aim } from '@shared/ballistics';
import { MAX_POWER } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { clamp } from '@shared/math';
import { randomBetween, type Stream } from '../sim/random';
import type { Outlook } from './outlook';

/** Range goes with the square of power, so a miss of this many units across the field is an error of all of it. */
const UNITS_PER_WHOLE_POWER = 2200;
/** A tank that moves this far must be found again. */
const LOST_RANGE = 30;
/** A longer aiming arc takes this share off the first guess, for each level. */
const LONG_SIGHT_HELP = 0.1;

export class Hand {
  private bracket = { round: 0, range: 0, shots: 0 };

  constructor(private readonly stream: Stream) {}

  private shotsAtEnemy({ view, me, foe }: Outlook): number {
    const { round, range, shots } = this.bracket;
    if (round !== view.round.number) return 0;
    return Math.abs(foe.x - me.x - range) > LOST_RANGE ? Math.min(shots, 1) : shots;
  }

  /** One standard deviation, as a share of the power used. */
  powerError(outlook: Outlook, weapon: WeaponId, isAtEnemy: boolean): number {
    const { persona, rules, view, field } = outlook;
    const { firstError, bracketing, leastError, errorPerWindPoint } = persona.skill;
    let error = firstError * (1 - LONG_SIGHT_HELP * view.player.powers['long-sight']);
    for (let shot = isAtEnemy ? this.shotsAtEnemy(outlook) : 0; shot > 0; shot--) error *= bracketing;
    const windError = Math.abs(field.wind) * rules.weapons[weapon].windage * errorPerWindPoint;
    return (Math.max(leastError, error) + windError) / UNITS_PER_WHOLE_POWER;
  }

  /** The aim as it really comes out, to a tenth, as the controls allow. */
  shoot(outlook: Outlook, weapon: WeaponId, aim: Aim, isAtEnemy: boolean): Aim {
    const draw = (): number => randomBetween(this.stream, -1, 1);
    // Three uniform draws add up to nearly a standard normal one.
    const power = aim.power * (1 + (draw() + draw() + draw()) * this.powerError(outlook, weapon, isAtEnemy));
    if (isAtEnemy) {
      const { view, me, foe } = outlook;
      this.bracket = { round: view.round.number, range: foe.x - me.x, shots: this.shotsAtEnemy(outlook) + 1 };
    }
    return { angle: aim.angle, power: Math.round(clamp(power, 0, MAX_POWER) * 10) / 10 };
  }
}
