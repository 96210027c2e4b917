import type { Command } from '@shared/commands';
import type { GameEvent } from '@shared/events';
import { message, type Objection } from '@shared/messages/message';
import { actorOf, modeOf, playOf, type Run } from '../model/play';
import { proceed } from './agenda';
import { choose } from './choice';
import { acceptDread } from './dread';
import { endRun, judge } from './ending';
import { fireWeapon } from './firing';
import { spendItem } from './items';
import { finishShots, stepShots } from './landing';
import { gainPower, refusePower } from './levelUp';
import { crackDown, drive } from './manoeuvres';
import { refit } from './refit';
import { reroll, roll } from './rolling';
import { buy, undoBuy } from './shop';
import { moveOn } from './stops';

/** Giving up takes nothing back: a shot under way is played out unseen, and counts. */
function abandon(run: Run): void {
  const { state, events } = run;
  while (state.phase.kind === 'shot') {
    const play = playOf(run);
    const { phase } = state;
    const unseen: GameEvent[] = [];
    const isOver = stepShots({ ...play, events: unseen }, phase);
    events.push(...unseen.filter(({ type }) => type === 'tankDestroyed'));
    if (isOver) finishShots(play, phase);
  }
  if (modeOf(run).judgesOnAbandon?.(run) && state.battle?.agenda.some((step) => step.do === 'verdict'))
    moveOn(run, { kind: 'battle' });
  if (state.phase.kind !== 'gameOver') endRun(run, 'abandoned');
}

/** For a command that leaves the turn open. Where the mode has aims and relics, it may still decide the battle. */
function judgedMidTurn(run: Run, objection: Objection): Objection {
  if (!objection && modeOf(run).review) judge(playOf(run));
  return objection;
}

/** Every handler checks before it changes anything. */
export function obey(run: Run, command: Command): Objection {
  const { phase } = run.state;
  if (phase.kind === 'gameOver') return message('refusal.runOver');
  switch (command.type) {
    case 'buy':
      return buy(run, command.ware);
    case 'undoBuy':
      return undoBuy(run, command.ware);
    case 'choose':
      return choose(run, command.option);
    case 'refit':
      return refit(run, command);
    case 'roll':
      return judgedMidTurn(run, roll(run, command.black));
    case 'reroll':
      return judgedMidTurn(run, reroll(run, command.die));
    case 'drive':
      return judgedMidTurn(run, drive(run, command.direction));
    case 'useItem':
      return judgedMidTurn(run, spendItem(run, command.item));
    case 'crackDown':
      return judgedMidTurn(run, crackDown(run));
    case 'fire':
      return fireWeapon(run, command);
    case 'levelUp': {
      const objection = refusePower(run, command.power);
      if (objection) return objection;
      gainPower(run, command.power);
      proceed(playOf(run));
      return null;
    }
    case 'acceptRoll':
      if (phase.kind !== 'enemyRoll') return message('refusal.noRoll');
      acceptDread(actorOf(run, phase.seat), phase.dice);
      proceed(playOf(run));
      return null;
    case 'startRound':
      if (phase.kind !== 'shop') return message('refusal.notInShop');
      moveOn(run, { kind: 'shop' });
      return null;
    case 'continue':
      if (phase.kind !== 'roundComplete') return message('refusal.roundNotOver');
      moveOn(run, { kind: 'tally' });
      return null;
    case 'arrange': {
      const { arrange } = modeOf(run);
      if (!arrange) return message('refusal.notOnRange');
      if (phase.kind !== 'roll' && phase.kind !== 'aim') return message('refusal.notYourTurn');
      arrange(actorOf(run, phase.seat), command);
      return null;
    }
    case 'aim':
    case 'plant':
    case 'pass': {
      const mode = modeOf(run);
      return mode.obey ? mode.obey(run, command) : message('match.refusal.notInMatch');
    }
    case 'abandon':
      abandon(run);
      return null;
  }
}
