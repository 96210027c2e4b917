// A mode says who plays, what comes next and when a battle is over. The core does the rest.
import type { CommandOf } from '@shared/commands';
import type { ShotReport } from '@shared/events';
import type { Objection, Say } from '@shared/messages/message';
import type { EndCause, RunResult, RunSetup } from '@shared/run';
import type { PhaseView, RoundBrief, RunView } from '@shared/view';
import type { Battlefield } from '../artillery/battlefield';
import type { Shot } from '../artillery/shot';
import type { Terrain } from '../terrain/terrain';
import type { Body, Outcome, Step, Terms } from './battle';
import type { Actor, Play, Ruled, Run } from './play';
import type { EnemyPilot, Seat } from './seat';
import type { Option, RunState } from './state';

export interface Encounter {
  terrain: Terrain;
  /** They take the seats after those that last the run. */
  enemies: (Omit<EnemyPilot, 'kind' | 'brain'> & { team: number } & Partial<Pick<Seat, 'kit' | 'effects'>>)[];
  bodies: { seat: number; x: number; health: number; vital?: boolean; traits?: Partial<Body> }[];
  terms: Terms;
  openingRoots: number;
  laws?: Pick<Battlefield, 'gravity' | 'sparesAllies'>;
  /** How many rows deeper than usual the root under each enemy starts. */
  buriedRows?: number;
  /** The mode's last touches, once the field is set. */
  prepare?: (play: Play) => void;
}

export type Stop =
  /** `ahead` is the battle that will follow, if the shop may show it. */
  | { kind: 'shop'; round: number; seat: number; ahead?: Encounter }
  | { kind: 'choice'; round: number; seat: number; topic: string; options: Option[] }
  | { kind: 'battle'; round: number; encounter: Encounter }
  /** Pays the winners, and shows how the round went. */
  | { kind: 'tally' }
  | { kind: 'ending'; cause: EndCause };

/** What has just finished. The state is still as that left it. */
export type Milestone = { kind: 'start' | 'shop' | 'battle' | 'tally' } | { kind: 'choice'; option: string };

export interface Mode {
  /** Those that take commands, and last the run. */
  seats: (setup: RunSetup) => { team: number; commander: RunSetup['commander'] }[];
  /** Ids of the effects that bear on every seat. */
  effects: (setup: RunSetup) => string[];
  brief: (run: Ruled, round: number) => RoundBrief;
  /** It may first change what is the mode's own. */
  next: (run: Run, after: Milestone) => Stop;
  /** Why an option of the present choice cannot be taken, beside its price. */
  refuse?: (run: Run, option: string) => Objection;
  /** What it adds to the view, and to the result. */
  view?: (run: Run, say: Say, phase: PhaseView) => Partial<RunView>;
  result?: (run: Run, cause: EndCause) => Partial<RunResult>;
  /** Brings what is the mode's own up to date, between any two steps and after each command of a turn. */
  review?: (play: Play) => void;
  /** Asked between any two steps of a battle. Null while it goes on. */
  outcome: (play: Play) => Outcome | null;
  /** Whether this battle, once decided, gets its verdict before the run is given up: it may be the win. */
  judgesOnAbandon?: (run: Run) => boolean;
  /** The steps of an exchange, where they are not the usual ones. */
  exchange?: (play: Play) => Step[];
  /** Returns whether the step has begun a phase. */
  takeStep?: (play: Play, step: Extract<Step, { do: 'own' }>) => boolean;
  /** A shot that is someone's has settled, and been paid for. */
  landed?: (play: Play, shot: Shot, report: ShotReport) => void;
  /** While it runs, ticks pass though a seat is deciding. */
  countdown?: { runs: (state: RunState) => boolean; tick: (play: Play) => void };
  /** The commands that only a match has. */
  obey?: (run: Run, command: CommandOf<'aim' | 'plant' | 'pass'>) => Objection;
  /** Only where the player may set the field up. */
  arrange?: (actor: Actor, command: CommandOf<'arrange'>) => void;
}
