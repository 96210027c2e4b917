// The walks through Versus, with the most seats and the widest names.
import { lineUpFor, matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, type RunState } from '@main/sim';
import { PRESETS, SEATS, type MatchOptions } from '@shared/content/versus';
import { radio, tab } from './locators';
import type { Tour } from './tour';

/** Eight people, played by bots until `isReached`. Their health is low, so that it is soon. */
function fullHouse(options: Partial<MatchOptions>, teams: number, isReached: (state: RunState) => boolean) {
  const bots = Array.from({ length: SEATS.most }, () => 'regular' as const);
  const match = lineUpFor({ bots, teams, options: { ...PRESETS.standard, health: 25, ...options } });
  match.seats = match.seats.map((seat, index) => ({
    ...seat,
    name: String(index).padEnd(SEATS.nameLength, 'W'),
    computer: null,
  }));
  const state = createRun(matchSetup('full house', match));
  const brackets = {};
  while (!isReached(state)) playMatchStep(state, bots, brackets);
  return state;
}

const isAtTable = ({ phase }: RunState) => phase.kind === 'roundComplete';

export const host: Tour = {
  prepare: (settings) => ({
    run: fullHouse({ interest: 50, money: 20_000 }, 4, isAtTable),
    settings,
    resume: false,
  }),
  async walk(game, visit) {
    await visit('Menu with a suspended match');
    await game.button('Versus').click();
    for (let seats = SEATS.fewest; seats < SEATS.most; seats++) await game.button('Add Computer').click();
    await game.button(/^Seat 1/).click();
    await game.page.getByRole('textbox', { name: 'Name' }).fill('W'.repeat(SEATS.nameLength));
    await radio(game, 'Team A').click();
    await visit('Seat');
    await game.press('Escape');
    await radio(game, /^Draft/).click();
    await visit('Versus');
    await game.button(/^House Rules/).click();
    await game.button(/^All but/).waitFor();
    await visit('House Rules');
    await game.button(/^All but/).click();
    await visit('Weapons allowed');
    for (let presses = 0; presses < 3; presses++) await game.press('Escape');

    await game.resume();
    await game.button('Continue to Shop').waitFor();
    await visit('The table');
    await game.button('Continue to Shop').click();
    await game.button('Done Shopping').click();
    await visit('Shop in a match');
    await game.button('Pause').click();
    await game.page.getByRole('region', { name: 'This match' }).waitFor();
    await visit('Pause in a match');
    await game.button('Abandon Match').click();
    await game.button('Abandon').click();
    await game.button('Rematch').waitFor();
    await visit('Abandoned match');
    await game.button('Change Set-up').click();
    await radio(game, /^Draft/).click();
    await game.button('Start Match').click();
    await game.page.getByRole('status', { name: /(W|Player 2) picks$/ }).waitFor();
    await visit('Draft');
  },
};

export const champion: Tour = {
  prepare(settings) {
    const state = fullHouse({ rounds: 2 }, SEATS.most, (now) => now.round === 2 && isAtTable(now));
    return { run: state, settings };
  },
  async walk(game, visit) {
    await game.button('Final Results').click();
    await game.button('Export Replay').waitFor();
    await visit('Podium');
    await game.button('Change Set-up').click();
    await game.button('Records').click();
    await game.page.getByRole('heading', { name: 'Head to head' }).waitFor();
    await visit('Records by name');
    await tab(game, 'Past Matches').click();
    await game.button('Watch Replay').waitFor();
    await visit('Past matches');
  },
};
