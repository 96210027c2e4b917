import { applyCommand, tick } from '@main/sim';
import { kitOf } from '@main/sim/model/play';
import { useAim } from '@renderer/game/aim';
import { useGame } from '@renderer/game/store';
import { PRESETS } from '@shared/content/versus';
import { defaultMatch } from '@shared/matchSetup';
import { say } from '@shared/messages';
import { afterEach, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { press, releaseAll } from '../actions';
import { sitDown } from '../testing/table';
import { act, beatTheTimer, DOUBLE_TAP_MS } from '../turn';
import { followRun } from '../turnState';
import { claimPad, dropSeat, useClaims } from './claims';
import { followPlugs } from './plugs';
import { mayAct } from './turns';

/** Two people, at the first turn. Each has missiles. */
function sitDownTogether(options) {
  const match = { ...defaultMatch(say), options: { ...PRESETS.classic, ...options } };
  const prepare = (state) => {
    for (const seat of [0, 1]) kitOf(state, seat).stock.missile = 5;
    applyCommand(state, { type: 'startRound' });
    while (!('seat' in state.phase)) tick(state);
  };
  return sitDown(prepare, { mode: 'versus', match });
}

const acting = () => useGame.getState().view.match.acting;

beforeAll(() => {
  followRun();
  useGame.subscribe(beatTheTimer);
});
beforeEach(() => {
  vi.useFakeTimers();
  useClaims.setState(useClaims.getInitialState());
});
afterEach(() => vi.useRealTimers());

it.each([false, true])('gives each seat back its own aim and weapon (volley: %s)', async (volley) => {
  const { playOn } = await sitDownTogether({ volley });
  const aims = [
    { angle: 70, power: 35, weapon: 'missile' },
    { angle: 111, power: 31, weapon: 'basic' },
  ];
  async function fire() {
    act();
    await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS);
    playOn();
  }
  for (const aim of aims) {
    expect(useAim.getState().weapon).toBe('basic');
    useAim.setState(aim);
    await fire();
  }
  for (const aim of aims) {
    expect(useAim.getState()).toMatchObject(aim);
    await fire();
  }
});

it('fires the aim in progress as time runs out, rolling first if need be', async () => {
  const { state, requests, playUntil } = await sitDownTogether({ dice: true, timer: 5 });
  useAim.setState({ angle: 70, power: 35, weapon: 'missile' });
  playUntil(() => state.phase.kind === 'shot');
  expect(requests).toMatchObject([
    { type: 'roll' },
    { type: 'fire', angle: 70, power: 35, weapon: 'missile' },
  ]);
});

it('drives no further once a shot is sent, though the view still shows the turn', async () => {
  const { requests } = await sitDownTogether({ volley: true });
  vi.stubGlobal('requestAnimationFrame', (onFrame) => setTimeout(() => onFrame(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  press('KeyD', 'driveRight', { at: performance.now(), isFine: () => false });
  act();
  await vi.advanceTimersByTimeAsync(DOUBLE_TAP_MS);
  releaseAll();
  expect(requests.at(-1).type).toBe('fire');
});

it('asks again for the pads of a resumed match, if the set-up has moved them', async () => {
  await sitDownTogether();
  vi.stubGlobal('navigator', { getGamepads: () => [{ mapping: 'standard' }] });
  const { session, view } = useGame.getState();
  function asksAfter(meanwhile) {
    useClaims.setState({ pads: [0, 1], isAsking: false });
    useGame.setState({ session: null, view: null, profile: { suspendedRuns: [{ setup: view.setup }] } });
    meanwhile();
    useGame.setState({ session, view });
    return useClaims.getState().isAsking;
  }
  followPlugs();
  expect([asksAfter(() => {}), asksAfter(() => dropSeat(0))]).toEqual([false, true]);
});

it('lets a seat be played by its own pad alone, and one without by whatever is free', async () => {
  await sitDownTogether();
  const allowed = () => [undefined, 0, 1].filter((pad) => mayAct(pad));
  expect(allowed()).toEqual([undefined, 0, 1]);
  claimPad(1 - acting(), 0);
  expect(allowed()).toEqual([undefined, 1]);
  claimPad(acting(), 1);
  expect(allowed()).toEqual([1]);
  useGame.setState(({ session }) => ({ session: { ...session, paused: true } }));
  expect(allowed()).toEqual([undefined, 0, 1]);
});

it('moves a pad from one seat to another, and up with its seat', () => {
  claimPad(0, 3);
  claimPad(2, 3);
  dropSeat(1);
  expect(useClaims.getState().pads).toEqual([undefined, 3]);
});
