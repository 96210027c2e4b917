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
  /** How deep the crack under the enemy starts, after round 1. At the surface it turns wide misses into hits. */
  buriedRows: 4,
  seal: SEAL,
  rupture: RUPTURE,
  whisperReach: WHISPER_REACH,
  success: SUCCESS,
  /** What each level of Long Sight after the first adds to the damage of a roll with no tentacle. */
  marksmanship: 0.2,
  nerve: NERVE,
  fall: FALL,
  drive: DRIVE,
  enemyNuclear: ENEMY_NUCLEAR,
  /** How many shots Hard+ tries in a tick. Each may rupture hundreds of cells. */
  trialsPerTick: 3,
};
export type Tuning = typeof TUNING;
