export { AchievementsScreen } from './achievements/AchievementsScreen';
export { NewlyEarned } from './achievements/NewlyEarned';
export { Coach } from './coach/Coach';
export { CodexScreen } from './codex/CodexScreen';
export { LoadoutScreen } from './loadout/LoadoutScreen';
export { TrainingOffer } from './TrainingOffer';
