// What each kind of weapon does on meeting the ground.
import type { ByKind, Ground } from '@shared/content/weapons/parts';
import { length } from '@shared/math';
import { bounce, dig, glanceOff, isAgainstCliff, roll } from './groundTravel';
import { detonate } from './payloads';
import { burrowRoute, crackRoute, followRoute } from './routes';
import type { Shell, Strike } from './shot';
import { countBounce } from './twists';

interface Mechanism<Part> {
  meet: (strike: Strike, shell: Shell, part: Part) => void;
  /** Each tick after `meet` has given the shell a motion other than flying. */
  travel?: (strike: Strike, shell: Shell, part: Part) => void;
  /** Each tick in the air, once `groundTicks` has begun to count. */
  aloft?: (strike: Strike, shell: Shell, part: Part) => void;
}

const FLAME = { momentum: 0.8, staggerTicks: 3 };
/** Any slower, and a bounce is only a rattle. */
const LOUD_BOUNCE = 1.5;

function announceTouch({ shot, events }: Strike, { x, y }: Shell): void {
  events.push({ type: 'touchedDown', weapon: shot.weapon, at: { x, y } });
}

function announceBounce(strike: Strike, shell: Shell): void {
  countBounce(strike.shot);
  announceTouch(strike, shell);
}

function touchDown(strike: Strike, shell: Shell, motion: Shell['motion']): void {
  shell.motion = motion;
  if (shell.groundTicks === 0) announceTouch(strike, shell);
}

function goUnder(strike: Strike, shell: Shell, route: Shell['route']): void {
  shell.route = route;
  if (route.length === 0) detonate(strike, shell);
  else touchDown(strike, shell, 'digging');
}

type Grounds = ByKind<Ground>;

const GROUNDS: { [Kind in keyof Grounds]: Mechanism<Grounds[Kind]> } = {
  burst: { meet: detonate },
  roll: {
    meet(strike, shell, { momentum }) {
      if (isAgainstCliff(strike, shell)) {
        glanceOff(strike, shell);
        return;
      }
      if (shell.groundTicks === 0) shell.vx *= momentum;
      touchDown(strike, shell, 'rolling');
    },
    travel: (strike, shell, { mostTicks }) => roll(strike, shell, mostTicks),
  },
  dig: {
    meet: (strike, shell) => touchDown(strike, shell, 'digging'),
    travel: dig,
  },
  bounce: {
    meet(strike, shell, { spring }) {
      if (length(shell.vx, shell.vy) > LOUD_BOUNCE) announceBounce(strike, shell);
      shell.groundTicks ||= 1;
      if (isAgainstCliff(strike, shell)) glanceOff(strike, shell);
      else bounce(strike, shell, spring);
    },
    // The first bounce lights the fuse.
    aloft(strike, shell, { fuseTicks }) {
      if (++shell.groundTicks > fuseTicks) detonate(strike, shell);
    },
  },
  skip: {
    meet(strike, shell, { spring }) {
      announceBounce(strike, shell);
      shell.leg++;
      if (isAgainstCliff(strike, shell)) glanceOff(strike, shell);
      else bounce(strike, shell, spring);
    },
  },
  burrow: {
    meet: (strike, shell, { reach }) => goUnder(strike, shell, burrowRoute(strike, shell, reach)),
    travel: followRoute,
  },
  conduct: {
    meet: (strike, shell, { reach }) => goUnder(strike, shell, crackRoute(strike, shell, reach)),
    travel: followRoute,
  },
  flow: {
    meet(strike, shell) {
      if (isAgainstCliff(strike, shell)) {
        glanceOff(strike, shell);
        return;
      }
      shell.motion = 'flowing';
      shell.vx *= FLAME.momentum;
    },
    // Flames go out one after another.
    travel: (strike, shell, { ticks }) => roll(strike, shell, ticks + FLAME.staggerTicks * shell.id),
  },
};

export const groundOf = <Kind extends keyof Grounds>({ kind }: { kind: Kind }): Mechanism<Grounds[Kind]> =>
  GROUNDS[kind];
