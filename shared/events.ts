// What the rules announce. Effects, sound, narration and achievements all listen to these.
import type { WareId } from './commands';
import type { Condition } from './content/conditions';
import type { Tint } from './content/cracks';
import type { AimId, FeatId } from './content/descent/aims';
import type { BossId } from './content/descent/bestiary';
import type { Boon } from './content/descent/boons';
import type { Pose, StageId } from './content/descent/forms';
import type { ModId } from './content/descent/mods';
import type { RelicId } from './content/descent/relics';
import type { NodeKind } from './content/descent/route';
import type { ItemId } from './content/items';
import type { Die } from './content/madness';
import type { FieldObject } from './content/objects';
import type { PowerId } from './content/powers';
import type { HazardId, WeaponId } from './content/weapons';
import type { WeatherId } from './content/weather';
import type { FightRecord } from './descentRun';
import type { Deed } from './foeView';
import type { PointsReason } from './matchView';
import type { Point } from './math';
import type { DamageCause, EndCause, RoundSummary, RunResult } from './run';

export type MadnessCause =
  'roll' | 'enemy' | 'whisper' | 'overload' | 'curse' | 'seal' | 'sedative' | 'tide' | 'road' | 'relic';

/** One firing, summed up once its dust has settled. */
export interface ShotReport {
  owner: number;
  seat: number;
  weapon: WeaponId;
  successes: number;
  /** To other teams, to the seat that fired, and to its allies. */
  damage: number;
  selfDamage: number;
  allyDamage: number;
  /** The parts of `damage` that came from ruptures and from falls. */
  ruptureDamage: number;
  fallDamage: number;
  cracksSealed: number;
  cellsSealed: number;
  cracksRuptured: number;
  cellsRuptured: number;
  wallsTouched: number;
  /** It destroyed a tank of another team. */
  killed: boolean;
  /** Every tank that it destroyed, of any team. */
  destroyed: number[];
}

/** `tank`, `owner` and `by` are tank ids; `seat` is whose dice, mind or money it is; `at` is in field coordinates. */
export type GameEvent =
  | { type: 'bought'; seat: number; ware: WareId }
  | { type: 'refunded'; seat: number; ware: WareId }
  | { type: 'chose'; seat: number; topic: string; option: string }
  | { type: 'nodeEntered'; kind: NodeKind }
  | { type: 'fightEnded'; fight: FightRecord }
  | { type: 'boonGiven'; boon: Boon }
  | { type: 'refitted'; seat: number; mod: ModId; to: WeaponId | null }
  | { type: 'featDone'; feat: FeatId; pay: number }
  /** A relic has done its work, and `amount` has been added to its tally. */
  | { type: 'relicActed'; seat: number; relic: RelicId; amount: number }
  /** Every deed but `fire`, which is `fired`. `at` is where the tank stood as it began. */
  | { type: 'deedDone'; tank: number; deed: Deed; at: Point }
  /** The player has prevented it. */
  | { type: 'deedFoiled'; tank: number; deed: Deed; at: Point }
  | { type: 'poseChanged'; tank: number; pose: Pose; at: Point }
  | { type: 'stageBegan'; boss: BossId; stage: StageId }
  | { type: 'aimSettled'; aim: AimId; met: boolean }
  /** `rerolls` of these dice were thrown again. */
  | { type: 'rivalRolled'; seat: number; dice: Die[]; rerolls: number }
  | { type: 'roundStarted'; round: number }
  | { type: 'turnStarted'; seat: number; tank: number }
  | { type: 'windShifted'; from: number; to: number }
  /** `rerolled` is the index of the one die that changed, or null for a fresh roll. */
  | { type: 'diceRolled'; seat: number; roller: 'player' | 'enemy'; dice: Die[]; rerolled: number | null }
  | { type: 'dieLoaded'; seat: number; die: number }
  | { type: 'drove'; tank: number }
  | { type: 'itemUsed'; seat: number; item: ItemId }
  | { type: 'teleported'; tank: number; means: 'teleport' | 'jump' | 'swap'; from: Point; to: Point }
  | { type: 'crackDownUsed'; seat: number }
  | { type: 'nukeAimed'; tank: number; weapon: WeaponId; at: Point }
  | {
      type: 'fired';
      tank: number;
      weapon: WeaponId;
      angle: number;
      power: number;
      tint: Tint | null;
      successes: number;
      at: Point;
    }
  /** A shell became several: warheads, bomblets, flames, or a flare's bombs. */
  | { type: 'split'; weapon: WeaponId; at: Point }
  /** A shell has met the ground and goes on: rolling, bouncing or under it. */
  | { type: 'touchedDown'; weapon: WeaponId; at: Point }
  | { type: 'portalPassed'; from: Point; to: Point }
  | { type: 'shellTinted'; tint: Tint; at: Point }
  /** A tank's Deflector has turned a shell away, or its Point Defence has shot one down. */
  | { type: 'shellStopped'; tank: number; by: 'deflecting' | 'defended'; at: Point }
  | { type: 'conditionChanged'; tank: number; condition: Condition; on: boolean }
  | { type: 'knocked'; tank: number; direction: number }
  | { type: 'decoyPlaced'; tank: number; at: Point }
  | { type: 'objectPlaced'; object: FieldObject }
  | { type: 'crateClaimed'; tank: number; ware: WareId; at: Point }
  | { type: 'dyed'; color: Tint; cellIds: string[]; at: Point }
  /** Mud or a landslide has reshaped the ground between these x at once. */
  | { type: 'groundMoved'; from: number; to: number }
  | { type: 'weatherStruck'; weather: WeatherId }
  | { type: 'wallTouched'; at: Point }
  | { type: 'shellLost'; at: Point }
  /** A payload went off, whatever it is: fire, dirt, sealant or a tracer's marker. It ruptures as far as `reach`. */
  | {
      type: 'blast';
      /** A hazard stands in place of the weapon. */
      hazard: HazardId | null;
      weapon: WeaponId;
      owner: number;
      tint: Tint | null;
      at: Point;
      radius: number;
      reach: number;
    }
  | { type: 'beamed'; owner: number; tint: Tint | null; from: Point; to: Point }
  /** The cells leave the view at once. `at` is where the tint went in. */
  | { type: 'sealed'; color: Tint; cellIds: string[]; at: Point }
  /** The cells turn `burning`, and each leaves the view with its own `cellBurst`. */
  | { type: 'ruptured'; color: Tint; cells: number; chained: boolean; at: Point }
  | { type: 'cellBurst'; color: Tint; at: Point }
  | { type: 'crackRooted'; color: Tint; at: Point }
  | { type: 'cracksGrew'; cells: number }
  | { type: 'overloaded' }
  | { type: 'dirtFell'; volume: number }
  | { type: 'dirtLanded'; volume: number }
  | { type: 'tankLanded'; tank: number; drop: number; parachute: boolean }
  /** `amount` came off the hull, and `absorbed` off the shield. */
  | {
      type: 'damaged';
      tank: number;
      by: number | null;
      amount: number;
      absorbed: number;
      cause: DamageCause;
      at: Point;
    }
  | { type: 'healed'; tank: number; amount: number; source: 'foe' | PowerId | ItemId | WeaponId | RelicId }
  | { type: 'shielded'; tank: number; amount: number }
  | { type: 'tankDestroyed'; tank: number; cause: EndCause; at: Point }
  | { type: 'shotResolved'; report: ShotReport }
  | {
      type: 'madnessChanged';
      seat: number;
      from: number;
      to: number;
      cause: MadnessCause;
      stoppedAtSwirl: boolean;
    }
  | { type: 'nerveGained'; seat: number; amount: number }
  | { type: 'levelUpOffered'; seat: number; slot: number }
  | { type: 'powerGained'; seat: number; power: PowerId; level: number; greenDie: boolean }
  | { type: 'moneyEarned'; seat: number; amount: number; reason: 'hit' | 'victory' | 'relic' }
  /** The seat's shot waits for the volley. */
  | { type: 'shotHeld'; seat: number; tank: number }
  /** The game now fires for the seat, with its last aim; or passes, if it is one of the fallen. */
  | { type: 'turnTimedOut'; seat: number }
  /** Points of a match; below 0 when lost. */
  | { type: 'scored'; seat: number; amount: number; reason: PointsReason }
  /** Every tank is about to take this damage. */
  | { type: 'suddenDeath'; damage: number }
  /** The round's table is up. `winners` are seats. */
  | { type: 'roundScored'; winners: number[] }
  | { type: 'roundWon'; seat: number; summary: RoundSummary }
  | { type: 'runEnded'; result: RunResult };

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
