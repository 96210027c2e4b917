export { hashState } from './hash';
export { applyCommand } from './run/commands';
export { createRun } from './run/create';
export { isWaiting, tick } from './run/tick';
export { runStateSchema, type RunState } from './state';
export { viewOf } from './view/runView';

/** Raised whenever the same seed and commands would play out differently. */
export const RULES_VERSION = 1;
