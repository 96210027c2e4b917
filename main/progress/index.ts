// What a player earns across runs. Pure: the caller stores what comes back.
export { advanceProgress } from './advance';
export { emptyProgress, markHintSeen, markTrainingOffered, progressSchema, type Progress } from './progress';
export { changeLoadout, progressView, startingBonus } from './unlocks';
