import { LESSON_IDS } from '@shared/content/lessons';
import { describe, expect, it } from 'vitest';
import { stepOf } from './steps';

const LAID = { angle: 45, power: 50 };

function aiming(
  lesson,
  { trail = [], ranging = [], tentacles = 0, canReroll = true, cracks = {}, player, failures = 0 } = {},
) {
  const tanks = [
    { team: 0, health: 100, x: 400, y: 500, aim: LAID, trail, ranging },
    { team: 1, health: 100, x: 1200, y: 500 },
  ];
  return {
    round: { number: LESSON_IDS.indexOf(lesson) + 1 },
    phase: { kind: 'aim', roll: { tentacles, canReroll } },
    player: { tank: 0, team: 0, drive: { right: null }, items: [], weapons: [], ...player },
    battle: { tanks, cracks },
    training: { failures },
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

  it('does not correct a shot that hit', () => {
    const view = aiming('shop', { trail: [400, 470, 1190, 500], ranging: [{ miss: null }] });
    expect(stepOf(view, LAID)).toBe('fire');
  });

  it('goes down the shopping list, and notices a pack too many', () => {
    const stepWith = ([missiles, shields]) => {
      const offers = [
        { ware: 'missile', bought: missiles },
        { ware: 'shield', bought: shields },
      ];
      return stepOf({ ...aiming('shop'), phase: { kind: 'shop', offers } }, LAID);
    };
    const baskets = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 2],
    ];
    expect(baskets.map(stepWith)).toEqual(['buyMissile', 'buyShield', 'leaveShop', 'undo']);
  });

  it('asks for driving while a crack whispers, and has a way out when the fuel is gone', () => {
    const cracks = { root: { whispering: true } };
    const turns = [{ cracks }, { cracks, player: { drive: { right: 'No fuel.' } } }, {}];
    expect(turns.map((turn) => stepOf(aiming('drive', turn), LAID))).toEqual(['drive', 'stranded', 'clear']);
  });

  it('talks through the test only once it has been lost', () => {
    const weapons = [{ weapon: 'missile' }];
    const items = [{ item: 'shield', refusal: null }];
    const turns = [
      { player: { weapons, items } },
      { player: { weapons, items }, failures: 1 },
      { player: { weapons }, failures: 1 },
    ];
    expect(turns.map((turn) => stepOf(aiming('exam', turn), LAID))).toEqual(['exam', 'shield', 'weapon']);
  });

  it('is silent while a shell flies', () => {
    expect(stepOf({ ...aiming('aim'), phase: { kind: 'shot', owner: 0 } }, LAID)).toBeNull();
  });
});
