// Exchanges that are planned in Node, and then played in the game.
import { setTimeout as delay } from 'node:timers/promises';
import type { RunState } from '@main/sim';
import type { Command } from '@shared/commands';
import { DEFAULT_KEYS } from '@shared/content/controls';
import { TICKS_PER_SECOND } from '@shared/content/field';
import type { Game } from '../support/game';
import { advance, formality } from '../support/scenes';
import { ask } from './subjects';

const EXCHANGES = 3;
const KEY_HOLD_MS = 600;

export interface Step {
  command: Command;
  /** How long the game runs before it next waits. */
  ticks: number;
}

export function planExchanges(start: RunState, black: number, shotFor: (state: RunState) => Command): Step[] {
  const state = structuredClone(start);
  const steps: Step[] = [];
  const take = (command: Command): void => {
    const from = state.tick;
    advance(state, command);
    steps.push({ command, ticks: state.tick - from });
  };
  for (let exchange = 0; exchange < EXCHANGES; exchange++) {
    take({ type: 'roll', black });
    take(shotFor(state));
    for (let next = formality(state); next; next = formality(state)) take(next);
  }
  return steps;
}

async function swingTurret({ page }: Game): Promise<void> {
  for (const key of [DEFAULT_KEYS.angleLeft, DEFAULT_KEYS.angleRight]) {
    await page.keyboard.press(key, { delay: KEY_HOLD_MS });
  }
}

export async function playOut(game: Game, steps: Step[], startTick: number): Promise<void> {
  let due = startTick;
  for (const { command, ticks } of steps) {
    if (command.type === 'fire') await swingTurret(game);
    await ask(game, 'command', command);
    due += ticks;
    // Sleeping first keeps the polling out of the measurement.
    await delay((1000 * ticks) / TICKS_PER_SECOND);
    await game.waitFor(({ tick }) => tick >= due);
  }
}
