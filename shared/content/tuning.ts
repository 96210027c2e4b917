// The figures that a ruleset may set its own way. These are the newest ruleset's; a run's own are in its view.
import { CLOCK, RUPTURE, SEAL, WHISPER_REACH } from './cracks';
import { ARC_TICKS, DRIVE, FALL, MAX_ANGLE, MOST_DEPRESSION, PLAYER_HEALTH } from './field';
import { NERVE, SUCCESS } from './madness';
import { ENEMY_NUCLEAR, STARTING_MONEY } from './rounds';

export const TUNING = {
  startingMoney: STARTING_MONEY,
  playerHealth: PLAYER_HEALTH,
  /** How far the barrel turns. */
  angles: { min: -MOST_DEPRESSION, max: MAX_ANGLE + MOST_DEPRESSION },
  arcTicks: ARC_TICKS,
  clock: CLOCK,
  seal: SEAL,
  rupture: RUPTURE,
  whisperReach: WHISPER_REACH,
  success: SUCCESS,
  /** What each level of Long Sight after the first adds to a success's damage. */
  marksmanship: 0.06,
  /** What each level of Resonance adds to ruptures. */
  resonance: 0.12,
  nerve: NERVE,
  fall: FALL,
  drive: DRIVE,
  enemyNuclear: ENEMY_NUCLEAR,
};
export type Tuning = typeof TUNING;
