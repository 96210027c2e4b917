// The renderer's stores, joined to the real rules without a window in between.
import { standardSetup } from '@main/bots';
import { applyCommand, createRun, isWaiting, tick, viewOf } from '@main/sim';
import { kitOf } from '@main/sim/model/play';
import { useAim } from '@renderer/game/aim';
import { connect } from '@renderer/game/connection';
import { catchUp } from '@renderer/game/frames';
import { sceneCuts } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { diff } from '@shared/patch';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { vi } from 'vitest';
import { useTurn } from '../turnState';

/** Starts at the player's first roll, after `prepare` has had the state and the player's kit. */
export async function sitDown(prepare = (_state, _kit) => {}, setup = {}) {
  const state = createRun({ ...standardSetup('input'), ...setup });
  applyCommand(state, { type: 'startRound' });
  while (!isWaiting(state)) tick(state);
  prepare(state, kitOf(state, 0));

  const requests = [];
  let push;
  const publish = (events) => {
    push({ type: 'frame', patch: diff(useGame.getState().view, viewOf(state)) ?? {}, events });
    catchUp();
  };
  const request = async (name, payload) => {
    if (name === 'ready') {
      const session = { paused: false, placing: null, replay: null };
      return {
        ok: true,
        value: {
          settings: DEFAULT_SETTINGS,
          locale: 'en-US',
          wording: { language: 'en', catalogue: null },
          session,
          view: viewOf(state),
        },
      };
    }
    requests.push(name === 'command' ? payload : { [name]: payload });
    const outcome = name === 'command' ? applyCommand(state, payload) : { ok: true, events: [] };
    if (outcome.ok) publish(outcome.events);
    return outcome;
  };
  const scorched = { request, onPush: (listener) => (push = listener) };
  vi.stubGlobal('window', Object.assign(new EventTarget(), { scorched }));
  await connect();
  useAim.setState(useAim.getInitialState());
  useTurn.setState(useTurn.getInitialState());
  sceneCuts.emit(viewOf(state));

  const playUntil = (isDone) => {
    while (!isDone()) publish(tick(state));
  };
  return { state, requests, playUntil, playOn: () => playUntil(() => isWaiting(state)) };
}
