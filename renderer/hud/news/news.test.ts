import { describe, expect, it } from 'vitest';
import { describeForecast, warningOf } from '../words/outlook';
import { addNews, NO_NEWS } from './news';

const view = {
  setup: { mode: 'standard' },
  round: { number: 4, tier: 'medium', enemyHealth: 120 },
  player: {
    seat: 0,
    team: 0,
    tank: 0,
    weapons: [
      { forecast: { certain: 4, atWorst: 5, whisper: true } },
      { weapon: 'tracer', figures: { use: 'range' } },
    ],
  },
  battle: {
    wind: -3,
    tanks: [
      { team: 0, health: 80, x: 1200, y: 400, ranging: [] },
      { team: 1, health: 55, x: 480, y: 460 },
    ],
  },
};
const after = (...events) => events.reduce((news, event) => addNews(news, event, view, view), NO_NEWS);
const heard = (...events) => after(...events).speech.map(({ text }) => text);

const hurt = (tank, amount, cause, absorbed = 0) => ({ type: 'damaged', tank, amount, absorbed, cause });
const whisper = { type: 'madnessChanged', seat: 0, from: 4, to: 5, cause: 'whisper', stoppedAtSwirl: true };
const dice = ['success', 'tentacle'].map((face) => ({ kind: 'black', face }));
const roll = (roller, rerolled = null) => ({ type: 'diceRolled', roller, dice, rerolled });

describe('the feed', () => {
  it('adds up the cells of a rupture, and keeps sides and causes apart', () => {
    const { changes } = after(
      hurt(0, 6, 'rupture'),
      hurt(1, 6, 'rupture'),
      hurt(0, 5, 'rupture'),
      hurt(0, 9, 'fall'),
    );
    expect(changes).toEqual([
      { tank: 0, figure: 'health', amount: -11, why: 'hud.feed.damage.rupture' },
      { tank: 1, figure: 'health', amount: -6, why: 'hud.feed.damage.rupture' },
      { tank: 0, figure: 'health', amount: -9, why: 'hud.feed.damage.fall' },
    ]);
  });

  it('blames no health on a hit that the shield took', () => {
    expect(after(hurt(0, 0, 'shell', 12)).changes).toMatchObject([{ figure: 'shield', amount: -12 }]);
  });

  it('lasts through the enemy’s roll, until the player’s next', () => {
    expect(after(whisper, roll('enemy')).changes).toMatchObject([{ figure: 'madness', amount: 1 }]);
    expect(after(whisper, roll('player')).changes).toEqual([]);
  });

  it('starts afresh with a tracer, which has no roll', () => {
    expect(after(whisper, roll('enemy'), { type: 'fired', tank: 0, weapon: 'tracer' })).toEqual(
      expect.objectContaining({ changes: [], lastRoll: null }),
    );
  });
});

it('tumbles only the die that was rerolled', () => {
  expect(after(roll('player'), roll('player', 1)).lastRoll.throws).toEqual([1, 2]);
});

describe('the live region', () => {
  it('announces turns, rolls, hits and madness', () => {
    const shot = { type: 'shotResolved', report: { owner: 0, damage: 27, selfDamage: 0, allyDamage: 0 } };
    expect(heard({ type: 'turnStarted', tank: 0 }, roll('player'), shot, whisper)).toEqual([
      'Your turn. Wind 3 to the left. Whisper: +1 madness.',
      'You rolled success, tentacle.',
      'You hit the enemy for 27. Your health 80. Jackrabbit health 55.',
      'A crack whispered: madness 5, stopped at a swirl.',
    ]);
  });

  it('names each tank of a crowd, whichever is the player’s, and leaves out wrecks and others’ madness', () => {
    const tanks = [
      [1, 0],
      [0, 70],
      [0, 90],
      [1, 40],
    ].map(([team, health]) => ({ team, health }));
    const crowd = { ...view, player: { ...view.player, seat: 2, tank: 2 }, battle: { tanks } };
    const { speech } = [
      { type: 'turnStarted', tank: 1 },
      { type: 'tankDestroyed', tank: 0 },
      whisper,
      { type: 'shotResolved', report: { owner: 3, damage: 10, selfDamage: 0, allyDamage: 5 } },
    ].reduce((news, event) => addNews(news, event, crowd, crowd), NO_NEWS);
    expect(speech.map(({ text }) => text)).toEqual([
      'Ally 1’s turn.',
      'Enemy 1 is destroyed.',
      'Enemy 2 dealt 10 damage. The shot did 5 damage to its own side. Ally 1 health 70. Your health 90. Enemy 2 health 40.',
    ]);
  });

  it('gives a repeated line a new identity, so that it is read again, and does not grow for ever', () => {
    const { speech } = after(...Array(100).fill(whisper));
    expect(speech.length).toBeLessThan(20);
    expect(speech.slice(-2).map(({ id }) => id)).toEqual([99, 100]);
  });
});

it.each([
  [{ certain: 6, atWorst: 6 }, ''],
  [{ certain: 8, atWorst: 8 }, 'This turn takes you to slot 8.'],
  [
    { certain: 6, atWorst: 8, whisper: true, overload: true },
    'With the whisper and the overload, you may end on slot 8.',
  ],
  [{ certain: 21, atWorst: 21, fatal: true }, 'This roll is fatal.'],
])('words the forecast %j', (forecast, words) => {
  expect(describeForecast(6, forecast)).toBe(words);
});

it.each([
  [{ certain: 8, atWorst: 8 }, null],
  [
    { certain: 7, atWorst: 8, whisper: true },
    { text: 'Whisper: +1 madness', isDeadly: false },
  ],
  [
    { certain: 9, atWorst: 9, overload: true },
    { text: 'Overload', isDeadly: false },
  ],
  [
    { certain: 20, atWorst: 21, overload: true, mayBeFatal: true },
    { text: 'Overload may kill you', isDeadly: true },
  ],
  [
    { certain: 21, atWorst: 21, whisper: true, fatal: true },
    { text: 'Fatal roll', isDeadly: true },
  ],
])('warns of the forecast %j', (forecast, warning) => {
  expect(warningOf(forecast)).toEqual(warning);
});

describe('the arsenal', () => {
  const [own, foe] = view.battle.tanks;
  const on = (battle, player = {}) => ({
    ...view,
    player: { ...view.player, ...player },
    battle: { ...view.battle, ...battle },
  });
  const heardOn = (seen, event) => addNews(NO_NEWS, event, seen, seen).speech[0]?.text;
  const missBy = (owner) => ({
    type: 'shotResolved',
    report: { owner, damage: 0, selfDamage: 0, allyDamage: 0 },
  });

  it('says how far the player’s miss fell, and not after the enemy’s', () => {
    const missed = (miss) => on({ tanks: [{ ...own, ranging: [{ target: 1, miss }] }, foe] });
    expect(heardOn(missed(-84), missBy(0))).toBe('You missed. It fell 84 short.');
    expect(heardOn(missed(130), missBy(0))).toBe('You missed. It fell 130 long.');
    expect(heardOn(missed(130), missBy(1))).toBe('Jackrabbit missed.');
  });

  it('says where the enemy is after a leap', () => {
    expect(heard({ type: 'teleported', tank: 0 }, { type: 'teleported', tank: 1 })).toEqual([
      'Jackrabbit: 720 to your left, 60 below.',
    ]);
  });

  it('warns of weather only where it would strike', () => {
    const turn = (inWeather) =>
      heardOn(on({ weather: { kind: 'meteors' } }, { inWeather }), { type: 'turnStarted', tank: 0 });
    expect(turn(true)).toMatch(/Meteors\..*You are in its way/);
    expect(turn(false)).not.toContain('in its way');
  });

  it('tumbles a loaded die alone, and keeps its note through a reroll', () => {
    const loaded = { ...view, phase: { kind: 'aim', roll: { dice: [dice[0], dice[0]] } } };
    const news = [
      roll('player'),
      { type: 'itemUsed', seat: 0, item: 'loaded-die' },
      { type: 'dieLoaded', seat: 0, die: 1 },
    ].reduce((news, event) => addNews(news, event, loaded, view), NO_NEWS);
    expect(news.lastRoll).toMatchObject({ dice: [{ face: 'success' }, { face: 'success' }], throws: [1, 2] });
    expect(addNews(news, roll('player', 0), view, view).notes).toMatchObject([
      { title: 'items.loaded-die.name' },
    ]);
    expect(addNews(news, roll('player'), view, view).notes).toEqual([]);
  });

  it('takes a decoy for no ally', () => {
    const decoyed = on({ tanks: [own, foe, { seat: 0, team: 0, vital: false, health: 0 }] });
    expect(heardOn(decoyed, { type: 'tankDestroyed', tank: 2 })).toBe('Your decoy bursts.');
  });
});
