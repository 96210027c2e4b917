import type { Command } from '@shared/commands';
import { LESSON_IDS } from '@shared/content/lessons';
import type { GameEvent } from '@shared/events';
import type { Refusal } from '@shared/view';
import { stepShot } from '../artillery/resolve';
import type { RunState } from '../state';
import { isTraining, playOf } from './context';
import { endRun } from './ending';
import { firePlayer } from './firing';
import { spendItem } from './items';
import { levelUp } from './levelUp';
import { crackDown, drivePlayer } from './manoeuvres';
import { reroll, roll } from './rolling';
import { startRound } from './round';
import { buy, undoBuy } from './shop';
import { acceptEnemyRoll, finishShot } from './turns';

export type Outcome = { ok: true; events: GameEvent[] } | { ok: false; reason: string };

function leaveRound(state: RunState, events: GameEvent[]): void {
  if (isTraining(state) && state.round >= LESSON_IDS.length) {
    endRun(state, 'graduated', events);
    return;
  }
  state.round++;
  state.battle = null;
  state.phase = { kind: 'shop', basket: {} };
  if (isTraining(state)) startRound(state, events);
}

/** Giving up takes nothing back: a shot under way is played out unseen, and counts. */
function abandon(state: RunState, events: GameEvent[]): void {
  while (state.phase.kind === 'shot') {
    const play = playOf(state, events);
    const { shot } = state.phase;
    if (stepShot({ field: play.battle, shot, events: [] })) finishShot(play, shot);
  }
  endRun(state, 'abandoned', events);
}

/** Every handler checks before it changes anything. */
function handle(state: RunState, command: Command, events: GameEvent[]): Refusal {
  const { phase } = state;
  if (phase.kind === 'gameOver') return 'The run is over.';
  switch (command.type) {
    case 'buy':
      return buy(state, command.ware, events);
    case 'undoBuy':
      return undoBuy(state, command.ware, events);
    case 'roll':
      return roll(state, command.black, events);
    case 'reroll':
      return reroll(state, command.die, events);
    case 'drive':
      return drivePlayer(state, command.direction, events);
    case 'useItem':
      return spendItem(state, command.item, events);
    case 'crackDown':
      return crackDown(state, events);
    case 'fire':
      return firePlayer(state, command, events);
    case 'levelUp':
      return levelUp(state, command.power, events);
    case 'startRound':
      if (phase.kind !== 'shop') return 'A round is started from the shop.';
      startRound(state, events);
      return null;
    case 'acceptRoll':
      if (phase.kind !== 'enemyRoll') return 'There is no roll to accept.';
      acceptEnemyRoll(playOf(state, events), phase.dice);
      return null;
    case 'continue':
      if (phase.kind !== 'roundComplete') return 'The round is not over.';
      leaveRound(state, events);
      return null;
    case 'abandon':
      abandon(state, events);
      return null;
  }
}

/** A refused command leaves the state exactly as it was. */
export function applyCommand(state: RunState, command: Command): Outcome {
  const events: GameEvent[] = [];
  const reason = handle(state, command, events);
  return reason === null ? { ok: true, events } : { ok: false, reason };
}
