// The steps of a turn, as every device asks for them.
import { useAim } from '@renderer/game/aim';
import { request, send } from '@renderer/game/connection';
import { cues } from '@renderer/game/signals';
import type { Command } from '@shared/commands';
import type { WeaponId } from '@shared/content/weapons';
import type { Snapshot } from '@shared/ipc';
import { clamp } from '@shared/math';
import type { Forecast, PhaseViewOf, RunView } from '@shared/view';
import { useGuard } from './guard/presses';
import { siteAt } from './planting';
import { isAiming, playableView, slotOf, useTurn, type Panel } from './turnState';

export const DOUBLE_TAP_MS = 300;

export type MainAction = 'roll' | 'fire' | 'accept' | 'plant' | 'skip';

/** What Space does now. A weapon that may be fired before the roll is fired instead of it. */
export function mainAction(view: RunView, weapon: WeaponId): MainAction | null {
  switch (view.phase.kind) {
    case 'roll':
      return slotOf(view, weapon)?.refusal === null ? 'fire' : 'roll';
    case 'aim':
      return 'fire';
    case 'enemyRoll':
      return 'accept';
    case 'plant':
      return 'plant';
    default:
      return view.match?.canSkip ? 'skip' : null;
  }
}

export const forecastOf = (view: RunView, weapon: WeaponId): Forecast | null =>
  view.phase.kind === 'enemyRoll' ? view.phase.forecast : (slotOf(view, weapon)?.forecast ?? null);

export const blackDice = (phase: PhaseViewOf<'roll'>, chosen: number | null): number =>
  clamp(chosen ?? phase.lastBlack, phase.fewestBlack, phase.mostBlack);

function mainCommand({ phase }: RunView, action: MainAction): Command {
  if (action === 'accept') return { type: 'acceptRoll' };
  if (phase.kind === 'plant') return { type: 'plant', x: siteAt(phase, useTurn.getState().site)?.x ?? 0 };
  if (action === 'roll' && phase.kind === 'roll') {
    return { type: 'roll', black: blackDice(phase, useTurn.getState().black) };
  }
  const { weapon, angle, power, tint } = useAim.getState();
  return { type: 'fire', weapon, angle, power, ...(tint && { tint }) };
}

function sendMain(view: RunView, action: MainAction): void {
  const command = mainCommand(view, action);
  if (command.type === 'fire') useTurn.setState(({ shotsSent }) => ({ shotsSent: shotsSent + 1 }));
  send(command);
}

let hasJustActed = false;

function showReadiness(): void {
  useTurn.setState({ coolingDown: hasJustActed || useGuard.getState().until.confirm !== undefined });
}
useGuard.subscribe(showReadiness);

function coolDown(): void {
  hasJustActed = true;
  showReadiness();
  setTimeout(() => {
    hasJustActed = false;
    showReadiness();
  }, DOUBLE_TAP_MS);
}

/** Rolls, fires or accepts. What would be fatal is only offered for confirmation. */
export function act(): void {
  const view = playableView();
  if (!view || useTurn.getState().coolingDown) return;
  const { weapon } = useAim.getState();
  const action = mainAction(view, weapon);
  if (!action) return;
  coolDown();
  if (action === 'skip') void request('skipRound');
  else if (action !== 'roll' && forecastOf(view, weapon)?.fatal) useTurn.setState({ panel: 'fatal' });
  else sendMain(view, action);
}

export function confirmFatal(): void {
  const view = playableView();
  const action = view && mainAction(view, useAim.getState().weapon);
  closePanel();
  if (action) sendMain(view, action);
}

/** Long enough for a roll and a shot to cross the bridge on a busy machine. */
const LAST_MOMENT_TICKS = 20;

/** The rules know nothing of the aim in progress, so a turn that is running out is finished from here. */
export function beatTheTimer(game: Snapshot, before: Snapshot): void {
  const isLastMoment = ({ view }: Snapshot): boolean =>
    (view?.match?.timer?.ticksLeft ?? Infinity) <= LAST_MOMENT_TICKS;
  const view = playableView(game);
  if (!isAiming(view) || !isLastMoment(game)) return;
  if (isLastMoment(before) && view.phase.kind === playableView(before)?.phase.kind) return;
  const action = mainAction(view, useAim.getState().weapon);
  if (action) sendMain(view, action);
}

export function roll(black: number): void {
  const view = playableView();
  // In a volley the next person's roll comes at once, and a late finger must not make it for them.
  const isStray = view?.setup.match?.options.volley && useGuard.getState().until.back !== undefined;
  if (view?.phase.kind === 'roll' && !isStray) send({ type: 'roll', black });
}

export function cycleBlackDice(): void {
  const phase = playableView()?.phase;
  if (phase?.kind !== 'roll') return;
  const black = blackDice(phase, useTurn.getState().black);
  useTurn.setState({ black: black === phase.mostBlack ? phase.fewestBlack : black + 1 });
  cues.emit('select');
}

/** With no die named, takes the one most worth rerolling. */
export function reroll(die?: number): void {
  const phase = playableView()?.phase;
  if (phase?.kind !== 'aim' && phase?.kind !== 'enemyRoll') return;
  const chosen = die ?? phase.roll.worstDie;
  if (chosen !== null) send({ type: 'reroll', die: chosen });
}

export function crackDown(): void {
  const view = playableView();
  if (isAiming(view) && view.player.crackDown) send({ type: 'crackDown' });
}

export function togglePanel(panel: Exclude<Panel, 'fatal'>): void {
  const view = playableView();
  if (!isAiming(view) || (panel === 'arrange' && view.setup.mode !== 'range')) return;
  useTurn.setState((turn) => ({ panel: turn.panel === panel ? null : panel }));
}

export function closePanel(): void {
  useTurn.setState({ panel: null });
}
