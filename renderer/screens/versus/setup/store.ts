// The match that is being set up. It outlives the screen, so that a visit to the menu loses nothing.
import { request } from '@renderer/game/connection';
import { claimPad, dropSeat } from '@renderer/input/seats/claims';
import type { MatchOptions, MatchSeat, MatchSetup } from '@shared/content/versus';
import type { Reply } from '@shared/ipc';
import type { MatchLibrary } from '@shared/matchRun';
import { newSeat } from '@shared/matchSetup';
import { say } from '@shared/messages';
import { create } from 'zustand';
import { changedIn } from './seating';

interface Setup {
  library: MatchLibrary | null;
  match: MatchSetup | null;
}

export const useSetup = create<Setup>()(() => ({ library: null, match: null }));

/** Edits are dropped only when another set-up has been stored since, as by a match or an import. */
export function adoptLibrary(reply: Reply<MatchLibrary>): boolean {
  if (!reply.ok) return false;
  const { last } = reply.value;
  useSetup.setState(({ library, match }) => ({
    library: reply.value,
    match: JSON.stringify(library?.last) === JSON.stringify(last) ? match : last,
  }));
  return true;
}

export const openLibrary = (): void => void request('matchLibrary').then(adoptLibrary);

const edit = (change: (match: MatchSetup) => Partial<MatchSetup>): void =>
  useSetup.setState(({ match }) => ({ match: match && { ...match, ...change(match) } }));

export const changeOptions = (changes: Partial<MatchOptions>): void =>
  edit(({ options }) => ({ options: { ...options, ...changes } }));

export const addSeat = (computer: MatchSeat['computer']): void =>
  edit(({ seats }) => ({ seats: [...seats, newSeat(seats, computer, say)] }));

export function changeSeat(seat: number, changes: Partial<MatchSeat>): void {
  if (changes.computer) claimPad(seat);
  edit(({ seats }) => ({ seats: changedIn(seats, seat, changes) }));
}

export function removeSeat(seat: number): void {
  dropSeat(seat);
  edit(({ seats }) => ({ seats: seats.toSpliced(seat, 1) }));
}
