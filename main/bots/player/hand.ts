// A person's unsteady aim, which tightens as they bracket a target.
import type { Aim } from '@shared/ballistics';
import type { CommandOf } from '@shared/commands';
import type { Tint } from '@shared/content/cracks';
import { MAX_POWER } from '@shared/content/field';
import type { WeaponId } from '@shared/content/weapons';
import { clamp } from '@shared/math';
import { nudge } from '../../sim/ai/gunner';
import { randomBetween, type Stream } from '../../sim/random';
import type { Outlook, Picture } from './outlook';

/** Range goes with the square of power, so a miss of this many units across the field is an error of all of it. */
export const UNITS_PER_WHOLE_POWER = 2200;
/** A tank that moves this far must be found again. */
const LOST_RANGE = 30;
/** A longer aiming arc takes this share off the first guess, for each level. */
const LONG_SIGHT_HELP = 0.1;

/** An aiming arc this long leaves nothing to guess. */
const WHOLE_ARC_TICKS = 300;
const DEGREES_PER_RADIAN = 180 / Math.PI;

/** One standard deviation, as a share of the power used, after `shots` at the same target. */
export function errorAfter({ persona, view }: Picture, shots: number, wind: number): number {
  const { firstError, bracketing, leastError, errorPerWindPoint } = persona.skill;
  if (view.player.arcTicks >= WHOLE_ARC_TICKS) return leastError / UNITS_PER_WHOLE_POWER;
  let error = firstError * (1 - LONG_SIGHT_HELP * view.player.powers['long-sight']);
  for (let shot = shots; shot > 0; shot--) error *= bracketing;
  return (Math.max(leastError, error) + Math.abs(wind) * errorPerWindPoint) / UNITS_PER_WHOLE_POWER;
}

export const isStraight = ({ rules }: Picture, weapon: WeaponId): boolean =>
  rules.weapons[weapon].flight.kind === 'beam';

/** Power does not move a straight shot, so that misses by its angle. */
const turned = ({ angle, power }: Aim, error: number): Aim => ({
  angle: angle + error * DEGREES_PER_RADIAN,
  power,
});

/** The aim, `deviations` of `error` off. */
export const erring = (
  picture: Picture,
  weapon: WeaponId,
  aim: Aim,
  deviations: number,
  error: number,
): Aim =>
  isStraight(picture, weapon)
    ? turned(aim, deviations * error)
    : nudge(aim, 0, deviations * (aim.power * error));

/** How many shots it has had in a round at an enemy this far to its right. */
export interface Bracket {
  round: number;
  range: number;
  shots: number;
}

export interface Plan {
  weapon: WeaponId;
  aim: Aim;
  tint: Tint | null;
  isAtEnemy: boolean;
}

export class Hand {
  constructor(
    private readonly stream: Stream,
    public bracket: Bracket = { round: 0, range: 0, shots: 0 },
  ) {}

  shotsAtEnemy({ view, me, foe }: Outlook): number {
    const { round, range, shots } = this.bracket;
    if (round !== view.round.number) return 0;
    return Math.abs(foe.x - me.x - range) > LOST_RANGE ? Math.min(shots, 1) : shots;
  }

  powerError(outlook: Outlook, weapon: WeaponId, isAtEnemy: boolean): number {
    const wind = outlook.field.wind * outlook.rules.weapons[weapon].windage;
    return errorAfter(outlook, isAtEnemy ? this.shotsAtEnemy(outlook) : 0, wind);
  }

  fire(outlook: Outlook, { weapon, aim, tint, isAtEnemy }: Plan): CommandOf<'fire'> {
    const chosen = tint && tint !== outlook.battle.tints[0] ? { tint } : {};
    return { type: 'fire', weapon, ...this.shoot(outlook, weapon, aim, isAtEnemy), ...chosen };
  }

  /** The aim as it really comes out, to a tenth, as the controls allow. */
  shoot(outlook: Outlook, weapon: WeaponId, aim: Aim, isAtEnemy: boolean): Aim {
    const draw = (): number => randomBetween(this.stream, -1, 1);
    // Three uniform draws add up to nearly a standard normal one.
    const error = (draw() + draw() + draw()) * this.powerError(outlook, weapon, isAtEnemy);
    if (isAtEnemy) {
      const { view, me, foe } = outlook;
      this.bracket = { round: view.round.number, range: foe.x - me.x, shots: this.shotsAtEnemy(outlook) + 1 };
    }
    const { min, max } = outlook.view.tuning.angles;
    return isStraight(outlook, weapon)
      ? { ...aim, angle: Math.round(clamp(turned(aim, error).angle, min, max) * 10) / 10 }
      : { ...aim, power: Math.round(clamp(aim.power * (1 + error), 0, MAX_POWER) * 10) / 10 };
  }
}
