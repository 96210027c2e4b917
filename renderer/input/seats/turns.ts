// In a match, a device acts only for the seat that it belongs to.
import { actingPerson, peopleOf } from '@renderer/game/match';
import { useGame } from '@renderer/game/store';
import type { Snapshot } from '@shared/ipc';
import { ownerOf, useClaims } from './claims';

/** The person who has the controls. While nobody does, as in a pause or a computer's turn, they are anyone's. */
export function holderOf({ session, view }: Snapshot = useGame.getState()): number | undefined {
  return session && !session.paused && !session.replay && view ? actingPerson(view) : undefined;
}

export const isFree = (pad: number): boolean =>
  !peopleOf(useGame.getState().view).includes(ownerOf(pad) ?? -1);

/** With no `pad`, it asks for the keyboard and mouse. */
export function mayAct(pad?: number): boolean {
  const holder = holderOf();
  if (holder === undefined) return true;
  const own = useClaims.getState().pads[holder];
  return own === undefined ? pad === undefined || isFree(pad) : own === pad;
}
