// What a run may be started as.

export type ModeId =
  'standard' | 'daily' | 'seeded' | 'challenge' | 'training' | 'range' | 'descent' | 'versus';

/** Training and the Firing Range store nothing, and so leave a suspended run alone. */
export const isRecorded = ({ mode }: { mode: ModeId }): boolean => mode !== 'training' && mode !== 'range';

/** Oldest first. A seed's outcome holds within its ruleset. */
export const RULESET_IDS = [1, 2] as const;
export const NEWEST_RULES = 2;

export const MAX_SEED_LENGTH = 64;

/** Each has a history and statistics of its own. */
export const RUN_KINDS = ['survival', 'descent', 'versus'] as const;
export type RunKind = (typeof RUN_KINDS)[number];

export const kindOf = ({ mode }: { mode: string }): RunKind =>
  RUN_KINDS.find((kind) => kind === mode) ?? 'survival';

export const isDaily = ({ mode, descent }: { mode: string; descent?: { kind: string } }): boolean =>
  (descent?.kind ?? mode) === 'daily';

/** Its result can be copied as text. */
export const isShareable = ({ mode }: { mode: string }): boolean => mode === 'daily' || mode === 'descent';
