import { LESSON_IDS } from '@shared/content/lessons';
import { describe, expect, it } from 'vitest';
import { stepOf } from './steps';

const LAID = { angle: 45, power: 50 };

function aiming(lesson, { trail = [], tentacles = 0, canReroll = true } = {}) {
  const tanks = [
    { team: 0, health: 100, x: 400, y: 500, aim: LAID, trail },
    { team: 1, health: 100, x: 1200, y: 500 },
  ];
  return {
    round: { number: LESSON_IDS.indexOf(lesson) + 1 },
    phase: { kind: 'aim', roll: { tentacles, canReroll } },
    player: { tank: 0, team: 0 },
    battle: { tanks, cracks: {} },
  };
}

describe('the coach', () => {
  it('asks for the angle, then the power, then the shot', () => {
    const aims = [LAID, { angle: 50, power: 50 }, { angle: 50, power: 60 }];
    expect(aims.map((aim) => stepOf(aiming('aim'), aim))).toEqual(['angle', 'power', 'wind']);
  });

  it('says which way a miss went', () => {
    expect(stepOf(aiming('aim', { trail: [400, 470, 900, 500] }), LAID)).toBe('short');
    expect(stepOf(aiming('aim', { trail: [400, 470, 1400, 500] }), LAID)).toBe('long');
  });

  it('asks for a reroll only while one can be paid for', () => {
    expect(stepOf(aiming('dice', { tentacles: 1 }), LAID)).toBe('reroll');
    expect(stepOf(aiming('dice', { tentacles: 1, canReroll: false }), LAID)).toBe('force');
  });

  it('is silent while a shell flies', () => {
    expect(stepOf({ ...aiming('aim'), phase: { kind: 'shot', owner: 0 } }, LAID)).toBeNull();
  });
});
