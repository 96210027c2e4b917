import { ACTIONS } from '@shared/content/controls';
import { TINTS } from '@shared/content/cracks';
import { HINTS } from '@shared/content/hints';
import { LESSON_IDS, STEPS } from '@shared/content/lessons';
import { describe, expect, it } from 'vitest';
import { stepOf } from './steps';

const LAID = { angle: 45, power: 50 };

function aiming(lesson, { trail = [], tentacles = 0, canReroll = true } = {}) {
  const tanks = [
    { controller: 'player', x: 400, y: 500, aim: LAID, trail },
    { controller: 'ai', x: 1200, y: 500 },
  ];
  return {
    round: { number: LESSON_IDS.indexOf(lesson) + 1 },
    phase: { kind: 'aim', roll: { tentacles, canReroll } },
    battle: { tanks, cracks: {} },
  };
}

describe('the coach', () => {
  it('asks for the angle, then the power, then the shot', () => {
    const aims = [LAID, { angle: 50, power: 50 }, { angle: 50, power: 60 }];
    expect(aims.map((aim) => stepOf(aiming('aim'), aim))).toEqual([STEPS.angle, STEPS.power, STEPS.wind]);
  });

  it('says which way a miss went', () => {
    expect(stepOf(aiming('aim', { trail: [400, 470, 900, 500] }), LAID)).toBe(STEPS.short);
    expect(stepOf(aiming('aim', { trail: [400, 470, 1400, 500] }), LAID)).toBe(STEPS.long);
  });

  it('asks for a reroll only while one can be paid for', () => {
    expect(stepOf(aiming('dice', { tentacles: 1 }), LAID)).toBe(STEPS.reroll);
    expect(stepOf(aiming('dice', { tentacles: 1, canReroll: false }), LAID)).toBe(STEPS.force);
  });

  it('is silent while a shell flies', () => {
    expect(stepOf({ ...aiming('aim'), phase: { kind: 'shot', owner: 0 } }, LAID)).toBeNull();
  });

  it('names only actions and tints that exist', () => {
    const lines = [...Object.values(HINTS), ...Object.values(STEPS).map(({ text }) => text)];
    const named = lines.flatMap((line) => [...line.matchAll(/\{(\w+)\}/g)].map(([, action]) => action));
    expect(named).not.toHaveLength(0);
    expect([...ACTIONS, ...TINTS]).toEqual(expect.arrayContaining(named));
  });
});
