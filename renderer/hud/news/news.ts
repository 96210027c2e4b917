// What has just happened, kept for as long as the HUD should show it.
import { actingSeat, hasDice } from '@renderer/game/match';
import { gameEvents, sceneCuts } from '@renderer/game/signals';
import type { EventOf, GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import { create } from 'zustand';
import { changesIn, type Change } from './changes';
import { speak } from './narration';
import { notesIn, type Note } from './notes';

export interface News {
  /** Since the player last rolled, oldest first. */
  changes: Change[];
  notes: Note[];
  speech: { id: number; text: string }[];
  /** A die's count of throws changes when it should tumble. */
  lastRoll: (Pick<EventOf<'diceRolled'>, 'roller' | 'dice'> & { throws: number[] }) | null;
  /** The last shot was fired only to find the range. */
  isRanging: boolean;
}

export const NO_NEWS: News = { changes: [], notes: [], speech: [], lastRoll: null, isRanging: false };
const SPEECH_KEPT = 12;

/** A rupture hurts cell by cell, and should read as one line. */
function tally(changes: Change[], change: Change): Change[] {
  const same = changes.find(
    ({ tank, figure, why }) => tank === change.tank && figure === change.figure && why === change.why,
  );
  if (!same) return [...changes, change];
  return changes.map((other) => (other === same ? { ...same, amount: same.amount + change.amount } : other));
}

export function addNews(news: News, event: GameEvent, view: RunView, before: RunView): News {
  let { changes, notes, speech, lastRoll, isRanging } = event.type === 'roundStarted' ? NO_NEWS : news;
  // A match's computer acts at once, before anyone could read what the last shot did.
  const isComputers = Boolean(actingSeat(view)?.computer);
  if (event.type === 'diceRolled') {
    const { roller, dice, rerolled } = event;
    const throws = dice.map(
      (_, die) => (news.lastRoll?.throws[die] ?? 0) + Number((rerolled ?? die) === die),
    );
    lastRoll = { roller, dice, throws };
    if (roller === 'player' && rerolled === null && !isComputers) ({ changes, notes } = NO_NEWS);
  }
  if (event.type === 'dieLoaded' && lastRoll && view.phase.kind === 'aim') {
    const throws = lastRoll.throws.map((count, die) => count + Number(die === event.die));
    lastRoll = { ...lastRoll, dice: view.phase.roll.dice, throws };
  }
  if (event.type === 'fired') {
    // Its last round has already left the new view.
    const slot = before.player.weapons.find(({ weapon }) => weapon === event.weapon);
    isRanging = event.tank === before.player.tank && slot?.figures.use === 'range';
    // Such a shot is a turn without a roll.
    if (isRanging) ({ changes, notes, lastRoll } = NO_NEWS);
  }
  if (view.match && event.type === 'turnStarted') lastRoll = null;
  if (event.type === 'fired' && !hasDice(view) && !isComputers) ({ changes, notes } = NO_NEWS);
  changes = changesIn(event, view).reduce(tally, changes);
  notes = [...notes, ...notesIn(event, view)];
  const text = speak(event, view, isRanging);
  if (text) speech = [...speech.slice(1 - SPEECH_KEPT), { id: (news.speech.at(-1)?.id ?? 0) + 1, text }];
  return { changes, notes, speech, lastRoll, isRanging };
}

export const useNews = create<News>()(() => NO_NEWS);

/** Returns the function that stops listening. */
export function followNews(): () => void {
  const stops = [
    gameEvents.listen(({ event, view, before }) =>
      useNews.setState((news) => addNews(news, event, view, before)),
    ),
    sceneCuts.listen(() => useNews.setState(NO_NEWS)),
  ];
  return () => stops.forEach((stop) => stop());
}
