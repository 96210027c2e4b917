// What each kind of weapon does on meeting the ground.
import type { ByKind, Ground } from '@shared/content/weaponParts';
import { dig, glanceOff, isAgainstCliff, roll } from './groundTravel';
import { detonate } from './payloads';
import type { Shell, Strike } from './shot';

interface Mechanism<Part> {
  meet: (strike: Strike, shell: Shell, part: Part) => void;
  /** Each tick after `meet` has given the shell a motion other than flying. */
  travel?: (strike: Strike, shell: Shell, part: Part) => void;
}

const FLAME = { momentum: 0.8, staggerTicks: 3 };

function touchDown({ shot, events }: Strike, shell: Shell, motion: Shell['motion']): void {
  shell.motion = motion;
  if (shell.groundTicks === 0)
    events.push({ type: 'touchedDown', weapon: shot.weapon, at: { x: shell.x, y: shell.y } });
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
