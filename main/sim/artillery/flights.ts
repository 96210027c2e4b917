// How each kind of weapon leaves the barrel, and what it does in the air.
import { launch, turnBack, type Aim, type Motion } from '@shared/ballistics';
import { GRAVITY, hullCentre } from '@shared/content/field';
import type { ByKind, Flight } from '@shared/content/weapons/parts';
import { clamp, distance, fan } from '@shared/math';
import type { Charge } from '@shared/view';
import { bodyOf } from './battlefield';
import { fireBeam } from './beam';
import { addShell, type Shell, type Strike } from './shot';
import { nearestFoe } from './sides';

export interface Muzzle {
  owner: number;
  aim: Aim;
  motion: Motion;
}

interface Mechanism<Part> {
  /** In place of one shell from the muzzle. */
  launch?: (strike: Strike, muzzle: Muzzle, part: Part) => void;
  /** Before each step of a shell or warhead. */
  steer?: (strike: Strike, shell: Shell, part: Part) => void;
  /** After each step that has met nothing. */
  cruise?: (strike: Strike, shell: Shell, part: Part) => void;
  /** For the view, where the charge decides it. */
  blasts?: (charge: Charge, part: Part) => number;
}

/** A flat shot is at its top as it leaves the muzzle; this lets it clear the tank first. */
const ARMING_TICKS = 8;

function splitAtTop({ shot, events }: Strike, shell: Shell, warheads: number, spread: number): void {
  if (warheads < 2 || shell.generation > 0 || shell.vy < 0 || shell.age < ARMING_TICKS) return;
  shell.spent = true;
  events.push({ type: 'split', weapon: shot.weapon, at: { x: shell.x, y: shell.y } });
  for (const offset of fan(warheads)) addShell(shot, { ...shell, vx: shell.vx + offset * spread }, 1, 0);
}

const warheadsWon = ({ successes }: Charge, { most }: { most: number }): number => clamp(successes, 1, most);

type Flights = ByKind<Flight>;

const FLIGHTS: { [Kind in keyof Flights]: Mechanism<Flights[Kind]> } = {
  arc: {},
  seek: {
    steer({ field, shot }, shell, { steering, range }) {
      const quarry = shot.owner !== null && nearestFoe(field.bodies, bodyOf(field, shot.owner), shell);
      if (!quarry) return;
      const target = hullCentre(quarry);
      if (shell.vy <= 0 || shell.y >= target.y || distance(shell, target) > range) return;
      const { gravity = GRAVITY } = field;
      const ticksToFall =
        (Math.sqrt(shell.vy * shell.vy + 2 * gravity * (target.y - shell.y)) - shell.vy) / gravity;
      shell.vx += clamp((target.x - shell.x) / Math.max(1, ticksToFall) - shell.vx, -steering, steering);
    },
  },
  split: { cruise: (strike, shell, { warheads, spread }) => splitAtTop(strike, shell, warheads, spread) },
  gamble: {
    cruise: (strike, shell, part) =>
      splitAtTop(strike, shell, warheadsWon(strike.shot.charge, part), part.spread),
    blasts: warheadsWon,
  },
  fan: {
    launch({ field, shot }, { owner, aim, motion }, { shells, degrees, powerShare }) {
      for (const offset of fan(shells)) {
        const fanned = {
          angle: aim.angle + offset * degrees * -Math.sign(motion.vx),
          power: aim.power * (1 + offset * powerShare),
        };
        // The middle one alone draws the trail.
        addShell(
          shot,
          { ...launch(bodyOf(field, owner), fanned), x: motion.x, y: motion.y },
          offset === 0 ? 0 : 1,
          0,
        );
      }
    },
  },
  return: { steer: (_, shell, { pull }) => turnBack(shell, shell.heading, pull) },
  beam: {
    launch: (strike, { owner, aim }, { range }) => fireBeam(strike, owner, aim, range),
  },
};

export const flightOf = <Kind extends keyof Flights>({ kind }: { kind: Kind }): Mechanism<Flights[Kind]> =>
  FLIGHTS[kind];
