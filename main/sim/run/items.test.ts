import { DRIVE, FIELD_WIDTH, TANK } from '@shared/content/field';
import { ITEMS } from '@shared/content/items';
import { WEAPONS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { skirmish } from '../testing/descent';
import { block, crack, duel, HOME, MIDFIELD } from '../testing/scenes';

const holding = (item, options = {}) => duel({ ...options, stock: { [item]: 2, ...options.stock } });
const refusal = (game, item) => game.roll('blank').refusal('useItem', { item });

it('allows one item a turn, and spends it', () => {
  const game = holding('fuel', { stock: { shield: 1 } }).use('fuel');
  expect(game.refusal('useItem', { item: 'shield' })).toBe('One item a turn.');
  expect(game.nextTurn().use('shield').player.stock).toMatchObject({ fuel: 1, shield: 0 });
});

it.each(['shield', 'heavy-shield'])('%s soaks up its amount before the hull takes any', (item) => {
  const game = holding(item, { nerve: 0 }).use(item);
  expect(game.tank.shield).toBe(ITEMS[item].amount);
  game.tank.shield = 3;
  const [{ amount, absorbed }] = game.enemyHits().seen('damaged');
  expect([absorbed, game.tank.shield, game.tank.health]).toEqual([3, 0, 100 - amount]);
  expect(refusal(holding(item, { tank: { shield: ITEMS[item].amount } }), item)).toMatch(/already/);
});

it('a parachute opens by itself, for a fall that would hurt', () => {
  const drop = (parachute, height) =>
    duel({ ground: block(HOME - 20, HOME + 20, height), stock: { parachute, excavator: 1, missile: 1 } });
  const undermine = (game) => game.fire('excavator', { angle: 90, power: 30 });
  expect(undermine(drop(0, 200)).tank.health).toBeLessThan(100);
  const saved = undermine(drop(2, 200));
  expect([saved.tank.health, saved.player.stock.parachute]).toEqual([100, 1]);
  const nudged = drop(1, 0).fire('missile', { angle: 90, power: 30 });
  expect([nudged.seen('tankLanded').length, nudged.player.stock.parachute]).toEqual([1, 1]);
  expect(refusal(drop(1, 0), 'parachute')).toMatch(/by itself/);
});

it('a repair kit repairs, up to full health', () => {
  const repaired = (health) => holding('repair-kit', { tank: { health } }).use('repair-kit').tank.health;
  expect([repaired(1), repaired(99)]).toEqual([1 + ITEMS['repair-kit'].amount, 100]);
  expect(refusal(holding('repair-kit'), 'repair-kit')).toMatch(/nothing to repair/);
});

it('fuel adds to the round’s driving', () => {
  expect(holding('fuel').use('fuel').view.battle.fuel).toBe(DRIVE.perRound + ITEMS.fuel.amount);
});

it('a teleport leaves a whisper behind, for firm ground on the player’s side', () => {
  const game = holding('teleport', { cracks: [crack('rose', HOME)] }).use('teleport');
  expect(game.tank.x).toBeLessThanOrEqual(FIELD_WIDTH / 2);
  expect([game.tank.y, game.miss().player.madness]).toEqual([game.groundAt(game.tank.x), 1]);
});

it('a teleport never lands under a meteor’s mark, or on a mine', () => {
  const { x, y } = holding('teleport').use('teleport').tank;
  const marked = holding('teleport');
  marked.battle.weather = { kind: 'meteors', marks: [x] };
  expect(marked.use('teleport').view.player.inWeather).toBe(false);
  const objects = [{ kind: 'mine', x, y, weapon: 'mine', owner: 1, force: 1, reach: 60 }];
  expect(Math.abs(holding('teleport', { objects }).use('teleport').tank.x - x)).toBeGreaterThan(
    60 + TANK.halfWidth - 1,
  );
});

it('a swap passes over a decoy, and says so of an enemy that cannot be moved', () => {
  const game = holding('swap');
  const { x } = game.enemy;
  game.battle.bodies.push({ ...game.enemy, x: MIDFIELD, vital: false });
  expect(game.use('swap').tank.x).toBe(x);
  expect(refusal(skirmish({ enemies: ['drone'], stock: { swap: 1 } }), 'swap')).toMatch(/cannot be moved/);
});

it('a teleport never lands in the enemy’s ring', () => {
  const { x, y } = holding('teleport').use('teleport').tank;
  const game = holding('teleport');
  Object.assign(game.brain, { loaded: 'nuke', ring: { x, y } });
  expect(Math.abs(game.use('teleport').tank.x - x)).toBeGreaterThanOrEqual(
    WEAPONS.nuke.radius + TANK.halfWidth,
  );
});

it('a tint switch chooses the tint of one shell', () => {
  const game = holding('tint-switch', { cracks: [crack('rose', MIDFIELD)] }).use('tint-switch');
  expect(game.fireAt(MIDFIELD, 'basic', 'rose').report.cracksSealed).toBe(1);
  expect(game.nextTurn().roll('blank').view.phase.canChooseTint).toBe(false);
});

it('a sedative heals madness and drains Nerve, once a round', () => {
  const game = holding('sedative', { madness: 12, nerve: 3 }).use('sedative');
  expect(game.player).toMatchObject({ madness: 12 - ITEMS.sedative.amount, nerve: 0 });
  expect(refusal(game.nextTurn(), 'sedative')).toBe('One dose a round.');
  expect(refusal(holding('sedative'), 'sedative')).toMatch(/already clear/);
});
