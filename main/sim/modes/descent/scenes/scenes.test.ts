import { EVENT_IDS, EVENTS } from '@shared/content/descent/events';
import { RELIC_IDS, RELICS } from '@shared/content/descent/relics';
import { DESCENT } from '@shared/content/descent/tuning';
import { DICE } from '@shared/content/madness';
import { describe, expect, it } from 'vitest';
import { onTheMap } from '../../../testing/descent';
import { seeds } from '../../../testing/scenes';
import { give } from '../boons';
import { drawPrizes } from '../prizes';
import { createStream } from '../../../random';
import { stockShelf } from './shop';

const NO_SPOILS = { pay: 0, goal: null, feats: [], repaired: 0, settled: 0 };
const FULL_RACK = { missile: ['gyro'], roller: [], digger: [], napalm: [] };

const rewarded = (prizes, options) =>
  onTheMap(options).enter({ kind: 'reward', from: 'fight', won: true, prizes, spoils: NO_SPOILS });
const shopping = (options) =>
  onTheMap(options).enter((traveller) => ({ kind: 'shop', shelf: stockShelf(traveller, 0), rerolls: 0 }));
const camping = (options) => onTheMap(options).enter({ kind: 'camp' });
const offered = (game, id) => game.scene.offers.find((offer) => offer.id === id);
const rackOf = (game) => game.view.descent.rack.map(({ weapon }) => weapon);

describe('the map', () => {
  it('offers the first row, and refuses any other node', () => {
    const game = onTheMap();
    expect(game.scene.offers.map(({ id }) => id)).toEqual(['a1', 'a2', 'a3']);
    expect(game.refusal('choose', { option: 'b1' })).toMatch(/not on offer/);
  });
});

describe('a reward', () => {
  it('can be refused for a little money', () => {
    const game = rewarded([{ kind: 'weapon', id: 'mirv' }], { money: 0 }).choose('refuse');
    expect([game.player.money, rackOf(game)]).toEqual([DESCENT.pay.refusal, ['basic', 'missile']]);
  });

  it('makes room in a full rack, and hands on the mod of what is dropped', () => {
    const game = rewarded([{ kind: 'weapon', id: 'mirv' }], { rack: FULL_RACK }).choose('take-0');
    expect(game.refusal('choose', { option: 'drop-basic' })).toMatch(/not on offer/);
    game.choose('drop-missile');
    expect([rackOf(game), game.view.descent.rack.at(-1).mods]).toEqual([
      ['basic', 'roller', 'digger', 'napalm', 'mirv'],
      ['gyro'],
    ]);
  });

  it('puts a mod in a free socket where it works', () => {
    const game = rewarded([{ kind: 'mod', id: 'drill' }], { rack: { missile: [], beam: [] } }).choose(
      'take-0',
    );
    expect(game.view.descent.rack.map(({ mods }) => mods)).toEqual([[], ['drill'], []]);
  });
});

describe('a mod', () => {
  it('moves between fights, to a free socket in which it works', () => {
    const game = onTheMap({ rack: { missile: ['drill'], beam: [], roller: ['hex'] } });
    expect(game.refusal('refit', { mod: 'drill', to: 'beam' })).toBe('A beam has no shell to change.');
    expect(game.refusal('refit', { mod: 'drill', to: 'roller' })).toBe('Its sockets are full.');
    expect(game.refusal('refit', { mod: 'gyro', to: 'basic' })).toBe('You do not have that.');
    expect(game.refusal('refit', { mod: 'drill', to: 'nuke' })).toBe('You do not have that.');
    game.send('refit', { mod: 'drill', to: 'basic' }).send('refit', { mod: 'hex', to: null });
    expect(game.view.descent).toMatchObject({
      rack: [{ mods: ['drill'] }, { mods: [] }, {}, { mods: [] }],
      spare: ['hex'],
    });
    expect(game.choose('a1').wait().refusal('refit', { mod: 'hex', to: 'beam' })).toMatch(/between fights/);
  });
});

describe('a shop', () => {
  it('sells each thing once, and nothing that cannot be paid for or carried', () => {
    const game = shopping({ money: DESCENT.shop.prices.weapon });
    const [{ id }] = offered(game, 'buy-0').boons;
    game.choose('buy-0');
    expect([game.player.money, rackOf(game).at(-1), offered(game, 'buy-0')]).toEqual([0, id, undefined]);
    expect(game.refusal('choose', { option: 'buy-1' })).toBe(offered(game, 'buy-1').refusal);
    expect(shopping({ money: 9999, rack: FULL_RACK }).refusal('choose', { option: 'buy-0' })).toMatch(
      /rack is full/,
    );
  });

  it('does not sell what has been gained since it was stocked', () => {
    const game = shopping({ money: 9999 });
    const { id, boons } = game.scene.offers.find(({ boons: [prize] }) => prize.kind === 'mod');
    give(game.traveller, boons);
    expect(game.refusal('choose', { option: id })).toBe('You have that already.');
  });

  it('buys back for less than it asks', () => {
    const game = shopping({ money: 0 }).choose('sell-weapon-missile');
    expect([game.player.money, rackOf(game)]).toEqual([200, ['basic']]);
  });

  it('rerolls for a rising price, to the same shelves however often the game is reloaded', () => {
    const game = shopping({ money: 1000 });
    const [first, again] = [game.scene.offers, game.fork().choose('reroll').scene];
    expect(game.choose('reroll').scene).toEqual(again);
    expect(again.offers.slice(0, 10)).not.toEqual(first.slice(0, 10));
    expect(game.choose('reroll').player.money).toBe(700);
  });
});

describe('a camp', () => {
  it('repairs, or calms, and then the road goes on', () => {
    expect(camping({ hull: 20 }).choose('repair').view.descent).toMatchObject({
      hull: 20 + DESCENT.camp.repair * DESCENT.hull,
      scene: { kind: 'map' },
    });
    expect(camping({ madness: 8 }).choose('calm').player.madness).toBe(8 - DESCENT.camp.calm);
  });

  it('refuses what would be wasted', () => {
    for (const option of ['repair', 'calm']) expect(camping().refusal('choose', { option })).toBeTruthy();
  });

  it('adds a socket, up to three', () => {
    const game = camping({ rack: { missile: ['gyro', 'hex', 'drill'] } }).choose('socket');
    expect(game.refusal('choose', { option: 'missile' })).toMatch(/all the sockets/);
    expect(game.choose('basic').view.descent.rack[0].sockets).toBe(2);
  });

  it('recuts one face of one die, which is then what is rolled and reckoned with', () => {
    const game = camping().choose('recut', `cut-0-${DICE.black.indexOf('tentacle')}`);
    game.enter({ kind: 'camp' }).choose('recut', `cut-0-${DICE.black.indexOf('blank')}`);
    game.choose('a1').wait();
    const oddsOf = (black) => game.view.phase.odds.find((odds) => odds.black === black).successes;
    expect([oddsOf(1), oddsOf(2)]).toEqual([expect.closeTo(5 / 6), expect.closeTo(5 / 6 + 1 / 2)]);
    const faces = seeds(40).map((seed) => {
      const fork = game.fork();
      fork.state.streams.dice = createStream(seed);
      return fork.send('roll', { black: 1 }).send('reroll', { die: 0 }).state.phase.dice[0].face;
    });
    expect(new Set(faces)).toEqual(new Set(['success', 'success-tentacle', 'elder']));
  });
});

describe('an event’s dice', () => {
  const trial = {
    symbol: 'successes',
    needs: 2,
    win: [{ kind: 'money', amount: 500 }],
    lose: [{ kind: 'hull', amount: -10 }],
  };
  const event = EVENT_IDS.find((id) => EVENTS[id].choices.some((choice) => choice.trial));
  const choice = EVENTS[event].choices.find((each) => each.trial).id;
  const staking = (options) => onTheMap(options).enter({ kind: 'stake', event, choice, trial });

  it('show their true odds', () => {
    expect(staking().scene.odds).toMatchObject([
      { black: 1, wins: 0, risk: expect.closeTo(1 / 3) },
      { black: 2, wins: expect.closeTo(1 / 4) },
      { black: 3, wins: expect.closeTo(1 / 2), risk: expect.closeTo(19 / 27), fatalRisk: 0 },
    ]);
  });

  it('can be rerolled with Nerve, and their tentacles count', () => {
    const game = staking({ money: 0, nerve: 1 })
      .loadDice('success-tentacle', 'blank', 'success')
      .choose('black-2');
    expect(game.scene).toMatchObject({ shown: 1, wins: false });
    expect(game.choose('reroll-1').refusal('choose', { option: 'reroll-0' })).toMatch(/Nerve/);
    game.choose('accept', 'continue');
    expect(game.player).toMatchObject({ money: 500, madness: 2, nerve: 0 });
  });

  it('give the level-up at a swirl once the story is told', () => {
    const game = staking({ madness: 4 }).loadDice('tentacle').choose('black-1', 'accept');
    expect(game.scene).toMatchObject({ kind: 'aftermath', won: false });
    expect(game.choose('continue').scene.offers).toHaveLength(DESCENT.powersOffered);
    expect(game.choose(game.scene.offers[0].id).player.swirlsPaid).toBe(1);
  });

  it('count the madness of a loss in the risk of death', () => {
    const cursed = { ...trial, lose: [{ kind: 'madness', amount: 1 }] };
    const game = onTheMap({ madness: 20 }).enter({ kind: 'stake', event, choice, trial: cursed });
    expect(game.scene.odds.find(({ black }) => black === 0).fatalRisk).toBeCloseTo(1);
    expect(offered(game.choose('black-0'), 'accept').fatal).toBe(true);
  });

  it('can be the end, and say so first', () => {
    const game = staking({ madness: 20 }).loadDice('tentacle').choose('black-1');
    expect(offered(game, 'accept').fatal).toBe(true);
    expect(game.choose('accept').result.cause).toBe('madness');
  });
});

describe('offers of relics', () => {
  const gamblers = RELIC_IDS.filter((id) => RELICS[id].build === 'gambler' && RELICS[id].rarity !== 'boss');
  const drawnWith = (game) =>
    seeds(300).flatMap((seed) =>
      drawPrizes(game.traveller, 'relic', 2, createStream(seed)).map(({ id }) => id),
    );

  it('lean towards the Sapper for a weapon that digs', () => {
    const sappers = (rack) =>
      drawnWith(onTheMap({ rack })).filter((id) => RELICS[id].build === 'sapper').length;
    expect(sappers({ mole: [] })).toBeGreaterThan(1.25 * sappers({ missile: [] }));
  });

  it('lean towards the build that is held, and leave out what is held or locked', () => {
    const [held, locked, others] = [gamblers.slice(0, 2), gamblers[2], gamblers.slice(3)];
    const leaning = onTheMap({ relics: held });
    leaning.state.setup.descent.locked = [locked];
    const [plain, leant] = [drawnWith(onTheMap()), drawnWith(leaning)];
    const countOf = (drawn, ids) => drawn.filter((id) => ids.includes(id)).length;
    expect(countOf(leant, others)).toBeGreaterThan(1.5 * countOf(plain, others));
    expect(countOf(leant, [...held, locked])).toBe(0);
  });
});

it('a new socket, or a new weapon, takes the first spare mod that fits it', () => {
  const game = onTheMap({ rack: { beam: ['prism'] } });
  game.player.rig.spare = ['gyro', 'hex'];
  game.enter({ kind: 'socket' }).choose('beam');
  give(game.traveller, [{ kind: 'weapon', id: 'napalm' }]);
  expect(game.player.rig).toMatchObject({
    rack: [{ mods: [] }, { mods: ['prism', 'hex'] }, { mods: ['gyro'] }],
    spare: [],
  });
});
