import type { DescentView } from '@shared/descentView';
import type { RunView } from '@shared/view';
import { createContext, use } from 'react';

export type DescentRun = RunView & { descent: DescentView };

export const isDescent = (view: RunView | null): view is DescentRun => view?.descent !== undefined;

/** Handed down, and not read from the store, so that no scene is ever drawn with the view of the next. */
export const DescentContext = createContext<DescentRun | null>(null);

export function useDescent(): DescentRun {
  const run = use(DescentContext);
  if (!run) throw new Error('No Descent is on screen.');
  return run;
}
