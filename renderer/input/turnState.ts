// What the player has chosen, but not yet committed, in this turn.
import { useAim } from '@renderer/game/aim';
import { seatOfTank } from '@renderer/game/match';
import { hasScreen } from '@renderer/game/phases';
import { gameEvents, sceneCuts } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import { aimAt, lastTarget, turnedTo } from '@renderer/game/targets';
import type { WeaponId } from '@shared/content/weapons';
import type { EventOf } from '@shared/events';
import type { Snapshot } from '@shared/ipc';
import type { RunView, WeaponSlot } from '@shared/view';
import { create } from 'zustand';
import { forgetAims, keepAim, mirrorComputer, takeUpAim } from './seats/aims';

export type Panel = 'weapons' | 'items' | 'arrange' | 'fatal';

interface TurnState {
  panel: Panel | null;
  /** How many black dice the next roll takes; null means as many as last time. */
  black: number | null;
  /** The x at which one of the fallen means to plant a root. */
  site: number | null;
  /** The main action would now be a double tap, or a press meant for the screen before. */
  coolingDown: boolean;
  /** Counted as they leave, which is before the view shows that the turn is over. */
  shotsSent: number;
}

export const useTurn = create<TurnState>()(() => ({
  panel: null,
  black: null,
  site: null,
  coolingDown: false,
  shotsSent: 0,
}));

/** The view while the player has the controls: not in a replay, a pause or behind a screen. */
export function playableView({ session, view }: Snapshot = useGame.getState()): RunView | null {
  if (!session || session.paused || session.replay || !view) return null;
  return hasScreen(view.phase) ? null : view;
}

export const isAiming = (view: RunView | null): view is RunView =>
  view?.phase.kind === 'roll' || view?.phase.kind === 'aim';

export const slotOf = (view: RunView, weapon: WeaponId): WeaponSlot | undefined =>
  view.player.weapons.find((slot) => slot.weapon === weapon);

/** Before the roll nearly every weapon is refused, yet any may be picked for after it. */
export const isSelectable = (view: RunView, slot: WeaponSlot): boolean =>
  slot.ammo !== 0 && (view.phase.kind !== 'aim' || slot.refusal === null);

/** The dice may allow it, or the weapon. */
export const canChooseTint = (view: RunView, weapon: WeaponId): boolean =>
  view.phase.kind === 'aim' && (view.phase.canChooseTint || slotOf(view, weapon)?.choosesTint === true);

/** The Basic Shot, except where weapons are dealt and there is none. */
const fallback = (view: RunView): WeaponId =>
  slotOf(view, 'basic')
    ? 'basic'
    : (view.player.weapons.find((slot) => isSelectable(view, slot))?.weapon ?? 'basic');

/** In a match, the aim in progress is that of the seat whose turn it is. */
function followSeat(view: RunView, before: RunView | null): void {
  const wasAiming = isAiming(before);
  const isSameTurn = wasAiming && isAiming(view) && before.player.seat === view.player.seat;
  if (isSameTurn) return;
  if (wasAiming) keepAim(before.player.seat);
  if (view.player.seat !== before?.player.seat || isAiming(view)) takeUpAim(view);
}

function dropStaleChoices({ view }: Snapshot, { view: before }: Snapshot): void {
  if (!view || (view.phase === before?.phase && view.player === before.player)) return;
  const isNewSeat = view.player.seat !== before?.player.seat;
  if (isNewSeat || view.phase.kind !== before.phase.kind)
    useTurn.setState({ panel: null, black: null, site: null });
  if (view.match) followSeat(view, before);
  const { weapon, tint } = useAim.getState();
  const slot = slotOf(view, weapon);
  if (!slot || !isSelectable(view, slot)) useAim.setState({ weapon: fallback(view) });
  if (tint && !canChooseTint(view, useAim.getState().weapon)) useAim.setState({ tint: null });
}

/** The first shot of a round is a guess, so it should not be whatever ended the last. */
function takeAimFrom(view: RunView | null): void {
  forgetAims();
  const target = view && lastTarget(view);
  useAim.setState({ ...(view && aimAt(view, target)), target, weapon: 'basic', tint: null, dragging: false });
  useTurn.setState({ panel: null, black: null, site: null });
  if (view?.match) takeUpAim(view);
}

function followShot({ angle, power, weapon }: EventOf<'fired'>, before: RunView): void {
  // In a replay, or of a computer's weapon, this is the only news.
  if (useGame.getState().session?.replay || seatOfTank(before, before.player.tank)?.computer)
    useAim.setState({ angle, power, weapon });
  // Left loaded, it would be fired by the next turn's first Space, which the player means as a roll.
  else if (slotOf(before, weapon)?.figures.use === 'range') useAim.setState({ weapon: 'basic' });
}

/** After a jump or a swap, the barrel still points to the target's side. */
function followLeap(view: RunView): void {
  const { target, angle, power } = useAim.getState();
  useAim.setState(turnedTo(view, target, { angle, power }));
}

/** The target is whichever foe the last shot fell nearest to, for as long as it stands. */
function followTarget(view: RunView): void {
  const shotAt = lastTarget(view);
  if (shotAt !== useAim.getState().target) useAim.setState({ target: shotAt, ...aimAt(view, shotAt) });
}

/** Keeps the choices in progress valid as the run moves on. */
export function followRun(): void {
  takeAimFrom(useGame.getState().view);
  useGame.subscribe(dropStaleChoices);
  useGame.subscribe(({ view }) => view && mirrorComputer(view));
  // Left open behind the pause menu, a panel would keep the keys from it.
  useGame.subscribe(({ session }) => {
    if (session?.paused) useTurn.setState({ panel: null });
  });
  sceneCuts.listen(takeAimFrom);
  gameEvents.listen(({ event, view, before }) => {
    if (event.type === 'roundStarted') takeAimFrom(view);
    if (event.type === 'teleported' && event.tank === view.player.tank) followLeap(view);
    if (event.type === 'turnStarted' && event.tank === view.player.tank && !view.match) followTarget(view);
    if (event.type === 'fired' && event.tank === before.player.tank) followShot(event, before);
  });
}
