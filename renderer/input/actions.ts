import { request } from '@renderer/game/connection';
import { cues } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import type { Aim } from '@shared/ballistics';
import type { Action } from '@shared/content/controls';
import { aimStep, cycleTarget, cycleTint, cycleWeapon, nudgeAim } from './aiming';
import { hold, PACES, type Release } from './hold';
import { pass, stepSite } from './planting';
import { act, crackDown, reroll, roll, togglePanel } from './turn';
import { isAiming, playableView, useTurn } from './turnState';

interface Press {
  at: number;
  /** Asked at each step, so that Shift can come and go during a hold. */
  isFine: () => boolean;
}

type Handler = (press: Press) => Release | undefined;

const once =
  <Values extends unknown[]>(perform: (...values: Values) => void, ...values: Values): Handler =>
  () => {
    perform(...values);
    return undefined;
  };

const aim =
  (axis: keyof Aim, sign: 1 | -1): Handler =>
  ({ at, isFine }) =>
    hold(PACES.aim, at, (count) => {
      if (axis === 'angle') stepSite(-sign * count);
      nudgeAim(axis, sign * count * aimStep(isFine()));
    });

/** Gives up at the first refusal, so that a cliff is reported once; and at a shot, after which it may be another's turn. */
const drive =
  (direction: 1 | -1): Handler =>
  ({ at }) => {
    const { shotsSent } = useTurn.getState();
    let isStopped = false;
    let steps = Promise.resolve();
    const step = async (): Promise<void> => {
      if (isStopped || useTurn.getState().shotsSent !== shotsSent || !isAiming(playableView())) return;
      isStopped = !(await request('command', { type: 'drive', direction })).ok;
    };
    return hold(PACES.drive, at, (count) => {
      for (let taken = 0; taken < count; taken++) steps = steps.then(step);
    });
  };

const hurry: Handler = () => {
  void request('hurry', true);
  return () => void request('hurry', false);
};

/** Turns down a die, or the chance to plant a root. */
function decline(): void {
  if (playableView()?.phase.kind === 'plant') pass();
  else reroll();
}

function emote(): void {
  if (useGame.getState().profile.progress.loadout.emote !== 'none') cues.emit('emote');
}

export function pause(): void {
  const { session, view } = useGame.getState();
  if (session && !session.paused && view?.phase.kind !== 'gameOver') void request('pause', true);
}

export function togglePause(): void {
  if (useGame.getState().session?.paused) void request('pause', false);
  else pause();
}

const HANDLERS: Record<Action, Handler> = {
  angleLeft: aim('angle', 1),
  angleRight: aim('angle', -1),
  powerUp: aim('power', 1),
  powerDown: aim('power', -1),
  driveLeft: drive(-1),
  driveRight: drive(1),
  previousWeapon: once(cycleWeapon, -1),
  nextWeapon: once(cycleWeapon, 1),
  weapons: once(togglePanel, 'weapons'),
  nextTarget: once(cycleTarget),
  roll0: once(roll, 0),
  roll1: once(roll, 1),
  roll2: once(roll, 2),
  roll3: once(roll, 3),
  roll4: once(roll, 4),
  act: once(act),
  reroll: once(decline),
  tint: once(cycleTint),
  items: once(togglePanel, 'items'),
  crackDown: once(crackDown),
  arrange: once(togglePanel, 'arrange'),
  hurry,
  emote: once(emote),
  pause: once(pause),
};

/** By source: a key, a gamepad control, or the pointer. */
const held = new Map<string, Release>();

export function keepHeld(source: string, letGo: Release | undefined): void {
  if (letGo) held.set(source, letGo);
}

export function press(source: string, action: Action, how: Press): void {
  release(source);
  if (playableView()) keepHeld(source, HANDLERS[action](how));
}

export function release(source: string, at?: number): void {
  held.get(source)?.(at);
  held.delete(source);
}

export function releaseAll(): void {
  for (const source of held.keys()) release(source);
}
