// Which seat of a match has which gamepad. A pad goes by its place in the browser's list.
import { create } from 'zustand';

interface Claims {
  /** By seat. A seat with none shares the keyboard, the mouse and any pad that is free. */
  pads: (number | undefined)[];
  /** The seats whose pads were unplugged, and that have chosen nothing since. */
  stranded: number[];
  /** The paused game is asking who has which. */
  isAsking: boolean;
}

export const useClaims = create<Claims>()(() => ({ pads: [], stranded: [], isAsking: false }));

export function ownerOf(pad: number): number | null {
  const seat = useClaims.getState().pads.indexOf(pad);
  return seat < 0 ? null : seat;
}

/** Takes the pad from whoever had it. With none, the seat goes back to sharing. */
export function claimPad(seat: number, pad?: number): void {
  const { pads, stranded } = useClaims.getState();
  const length = Math.max(pads.length, seat + 1);
  const kept = (other: number): number | undefined => (pads[other] === pad ? undefined : pads[other]);
  useClaims.setState({
    pads: Array.from({ length }, (_, other) => (other === seat ? pad : kept(other))),
    stranded: stranded.filter((other) => other !== seat),
  });
}

/** For a seat that leaves the line-up: those after it move up, with their pads. */
export function dropSeat(seat: number): void {
  useClaims.setState(({ pads }) => ({ pads: pads.toSpliced(seat, 1), stranded: [] }));
}

let captor: { accepts: (pad: number) => boolean; take: (pad: number) => void } | null = null;

/** Takes the next press of a pad's button away from everything else, and says whose it was. Null if `signal` aborts. */
export function capturePad(
  signal: AbortSignal,
  accepts: (pad: number) => boolean = () => true,
): Promise<number | null> {
  return new Promise((resolve) => {
    const take = (pad: number | null): void => {
      if (captor?.take === take) captor = null;
      resolve(pad);
    };
    captor = { accepts, take };
    signal.addEventListener('abort', () => take(null));
  });
}

/** True if the press was captured. */
export function offerPress(pad: number): boolean {
  if (!captor?.accepts(pad)) return false;
  captor.take(pad);
  return true;
}
