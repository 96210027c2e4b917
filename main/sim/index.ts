export { hashState } from './hash';
export { applyCommand } from './run/commands';
export { createRun } from './run/create';
export { isWaiting, tick } from './run/tick';
export { runStateSchema, type RunState } from './state';
export { viewOf } from './view/runView';

export { NEWEST_RULES } from '@shared/run';
export const hasRuleset = (id: number): boolean => id === 1 || id === 2;

/** Raised whenever the same seed and commands would play out differently. */
export const RULES_VERSION = 1;
