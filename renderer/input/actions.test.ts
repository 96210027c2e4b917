import { useAim } from '@renderer/game/aim';
import { gameEvents } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { turretPivot } from '@shared/ballistics';
import { ACTIONS } from '@shared/content/controls';
import { DRIVE, MOST_DEPRESSION } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { press, release, releaseAll } from './actions';
import { aimTowards } from './aiming';
import { sitDown } from './testing/table';
import { confirmFatal, DOUBLE_TAP_MS } from './turn';
import { followRun, useTurn } from './turnState';

const down = (action, isFine = false) =>
  press(action, action, { at: performance.now(), isFine: () => isFine });
function tap(action, isFine) {
  down(action, isFine);
  release(action, performance.now());
}
const rolled = (...faces) => ({ kind: 'aim', seat: 0, dice: faces.map((face) => ({ kind: 'black', face })) });
const types = (requests) => requests.map(({ type }) => type);

beforeAll(followRun);
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (onFrame) => setTimeout(() => onFrame(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  releaseAll();
  vi.useRealTimers();
});

describe('aiming', () => {
  it('moves exactly 1 for a tap, and exactly 0.1 for a fine one', async () => {
    await sitDown();
    useAim.setState({ angle: 45, power: 60 });
    tap('angleLeft');
    for (let taps = 0; taps < 3; taps++) tap('angleLeft', true);
    tap('powerDown');
    tap('powerDown', true);
    expect(useAim.getState()).toMatchObject({ angle: 46.3, power: 58.9 });
  });

  it('stops at the limits', async () => {
    await sitDown();
    down('angleRight');
    down('powerUp');
    await vi.advanceTimersByTimeAsync(5000);
    expect(useAim.getState()).toMatchObject({ angle: -MOST_DEPRESSION, power: 100 });
  });

  it('does not dip the barrel under rules that forbid it', async () => {
    await sitDown((state) => (state.setup.rules = 1));
    down('angleRight');
    await vi.advanceTimersByTimeAsync(5000);
    expect(useAim.getState().angle).toBe(0);
  });

  it('points at the pointer, even when it is below the turret', () => {
    const tank = { x: 400, y: 500 };
    const { x, y } = turretPivot(tank);
    expect(aimTowards(tank, { x: x + 100, y: y - 100 }).angle).toBeCloseTo(45);
    expect(aimTowards(tank, { x: x - 100, y: y + 100 }).angle).toBeCloseTo(225);
    expect(aimTowards(tank, { x: x + 100, y: y + 100 }).angle).toBeCloseTo(-45);
    expect(aimTowards(tank, { x, y: y - 200 }).power).toBeGreaterThan(
      aimTowards(tank, { x, y: y - 100 }).power,
    );
  });
});

describe('the main action', () => {
  it('rolls as last time, ignores a double tap, then fires the aim', async () => {
    const { requests } = await sitDown((_, player) => (player.lastBlack = 2));
    useAim.setState({ angle: 70.5, power: 33 });
    tap('act');
    vi.advanceTimersByTime(DOUBLE_TAP_MS - 1);
    tap('act');
    expect(requests).toEqual([{ type: 'roll', black: 2 }]);
    vi.advanceTimersByTime(1);
    tap('act');
    expect(requests[1]).toEqual({ type: 'fire', weapon: 'basic', angle: 70.5, power: 33 });
  });

  it.each([
    ['aim', 'fire'],
    ['enemyRoll', 'acceptRoll'],
  ])('never confirms a fatal %s, however often it is pressed', async (kind, command) => {
    const { requests } = await sitDown((state, player) => {
      Object.assign(player, { madness: TRACK.lastSlot, swirlsReached: 6, swirlsPaid: 6 });
      state.phase = { ...rolled('tentacle'), kind };
    });
    for (let taps = 0; taps < 5; taps++) {
      tap('act');
      vi.advanceTimersByTime(DOUBLE_TAP_MS);
    }
    expect(requests).toEqual([]);
    expect(useTurn.getState().panel).toBe('fatal');
    confirmFatal();
    expect(types(requests)).toEqual([command]);
  });

  it('fires a tracer instead of rolling, and then puts it away', async () => {
    const { requests } = await sitDown((_, player) => (player.stock.tracer = 2));
    tap('nextWeapon');
    tap('act');
    expect(requests).toMatchObject([{ type: 'fire', weapon: 'tracer' }]);
    expect(useAim.getState().weapon).toBe('basic');
  });
});

describe('choices', () => {
  it('opens each round with the Basic Shot loaded', async () => {
    await sitDown((_, player) => (player.stock.nuke = 1));
    tap('nextWeapon');
    expect(useAim.getState().weapon).toBe('nuke');
    const { view } = useGame.getState();
    gameEvents.emit({ event: { type: 'roundStarted', round: 2 }, view, before: view });
    expect(useAim.getState().weapon).toBe('basic');
  });

  it('puts a tracer away once dice are rolled, and passes over it', async () => {
    await sitDown((_, player) => Object.assign(player.stock, { tracer: 2, missile: 1 }));
    tap('nextWeapon');
    tap('roll1');
    expect(useAim.getState().weapon).toBe('basic');
    tap('nextWeapon');
    expect(useAim.getState().weapon).toBe('missile');
  });

  it('sends a tint chosen with an elder sign, then forgets it and the spent weapon', async () => {
    const { state, requests, playOn } = await sitDown((state, player) => {
      player.stock.missile = 1;
      state.phase = rolled('elder');
    });
    const [queued] = state.seats[0].kit.tints;
    for (const action of ['previousWeapon', 'tint', 'act']) tap(action);
    expect(requests).toMatchObject([{ weapon: 'missile', tint: expect.not.stringMatching(queued) }]);
    playOn();
    expect(useAim.getState()).toMatchObject({ weapon: 'basic', tint: null });
  });

  it('keeps the tint without an elder sign', async () => {
    await sitDown((state) => (state.phase = rolled('success')));
    tap('tint');
    expect(useAim.getState().tint).toBeNull();
  });

  it('closes a picker when the game is paused', async () => {
    await sitDown();
    tap('items');
    expect(useTurn.getState().panel).toBe('items');
    useGame.setState({ session: { paused: true } });
    expect(useTurn.getState().panel).toBeNull();
  });

  it('rerolls the worst die', async () => {
    const { requests } = await sitDown((state) => (state.phase = rolled('success', 'tentacle', 'elder')));
    tap('reroll');
    expect(requests).toEqual([{ type: 'reroll', die: 1 }]);
  });
});

describe('held actions', () => {
  it('drives one step for a tap', async () => {
    const { requests } = await sitDown();
    tap('driveLeft');
    await vi.advanceTimersByTimeAsync(1000);
    expect(requests).toEqual([{ type: 'drive', direction: -1 }]);
  });

  it('stops asking to drive after the first refusal', async () => {
    const { requests } = await sitDown((state) => {
      const { battle } = state;
      state.phase = rolled('blank');
      battle.terrain.surface.fill(battle.bodies[0].y);
      battle.bodies[0].fuel = 3 * DRIVE.step;
    });
    down('driveRight');
    await vi.advanceTimersByTimeAsync(3000);
    expect(requests).toHaveLength(4);
  });

  it('hurries only while held', async () => {
    const { requests } = await sitDown();
    tap('hurry');
    expect(requests).toEqual([{ hurry: true }, { hurry: false }]);
  });
});

it.each([
  ['paused', { paused: true, replay: null }],
  ['watching a replay', { paused: false, replay: { speed: 1 } }],
])('takes no move while %s', async (_, session) => {
  const { requests } = await sitDown((_, player) => (player.stock.missile = 1));
  useGame.setState({ session });
  const aim = useAim.getState();
  for (const action of ACTIONS) tap(action);
  await vi.advanceTimersByTimeAsync(1000);
  expect(requests).toEqual([]);
  expect(useAim.getState()).toBe(aim);
});
