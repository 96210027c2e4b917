// The whole conversation between the renderer and the main process.
import { z } from 'zod';
import { MAX_CLIP_BYTES, type Take } from './clip';
import { commandSchema, type WareId } from './commands';
import type { AchievementId } from './content/achievements';
import { CHALLENGE_IDS } from './content/challenges';
import { COMMANDER_IDS } from './content/commanders';
import { DEPTH_IDS } from './content/descent/depths';
import type { Demonstration } from './demonstration';
import type { GameEvent } from './events';
import { matchSetupSchema, savedPresetSchema, type MatchLibrary } from './matchRun';
import type { NameRecord } from './matchView';
import type { Patch } from './patch';
import { loadoutSchema, type ProgressView } from './progress';
import {
  MAX_NAME_LENGTH,
  type DescentFigures,
  type HistoryPage,
  type LifetimeFigures,
  type LifetimeStats,
  type Placing,
  type ProfilePreview,
  type ScoreEntry,
} from './records';
import { MAX_SEED_LENGTH, RULESET_IDS, RUN_KINDS } from './content/modes';
import { count, idOf, type RunSetup } from './run';
import type { Wording } from './messages/languages';
import { settingsSchema, type Settings } from './settings';
import type { RunView } from './view';

const nothing = z.undefined();
const commander = z.enum(COMMANDER_IDS);

/** A Daily is refused if either no longer holds. */
const dailyAsShown = { date: z.iso.date().optional(), ranked: z.boolean().optional() };

const newRunSchema = z.discriminatedUnion('mode', [
  z.strictObject({ mode: z.literal('standard'), commander }),
  z.strictObject({
    mode: z.literal('seeded'),
    commander,
    seed: z.string().trim().min(1).max(MAX_SEED_LENGTH),
    rules: z.literal(RULESET_IDS).optional(),
  }),
  z.strictObject({ mode: z.literal('challenge'), commander, challenge: z.enum(CHALLENGE_IDS) }),
  z.strictObject({ mode: z.literal('daily'), ...dailyAsShown }),
  z.strictObject({ mode: z.literal('descent-daily'), ...dailyAsShown }),
  z.strictObject({ mode: z.literal('training') }),
  z.strictObject({ mode: z.literal('range') }),
  z.strictObject({ mode: z.literal('versus'), match: matchSetupSchema }),
  z.strictObject({
    mode: z.literal('descent'),
    commander,
    depth: count.max(DEPTH_IDS.length).optional(),
    gentle: z.boolean().optional(),
    seed: z.string().trim().min(1).max(MAX_SEED_LENGTH).optional(),
  }),
]);
export type NewRun = z.infer<typeof newRunSchema>;

export const boardSchema = z.enum(['standard', 'daily', 'descent', 'descent-daily', ...CHALLENGE_IDS]);
export type Board = z.infer<typeof boardSchema>;

export const requestSchemas = {
  /** The handshake: pushes begin once this has been answered. */
  ready: nothing,

  /** With a suspended run of the same kind, refused unless `replace` is set; that run then ends as abandoned. */
  startRun: z.strictObject({ run: newRunSchema, replace: z.boolean() }),
  /** By default, the run that was played last. */
  continueRun: z.strictObject({ slot: z.string().max(128) }).optional(),
  command: commandSchema,
  pause: z.boolean(),
  hurry: z.boolean(),
  /** Back to the menu: suspends a live run, closes a finished one or a replay. A replay opened from Game Over goes back there. */
  leave: nothing,

  /** From the podium: the same set-up again, with a new seed unless one was typed. */
  rematch: nothing,
  /** Plays the rest of the round unseen, once no person is left in it. */
  skipRound: nothing,
  matchLibrary: nothing,
  /** It replaces a preset of the same name. */
  savePreset: savedPresetSchema,
  deletePreset: savedPresetSchema.pick({ name: true }),
  matchRecords: nothing,

  /** A weapon or an item at work, under these rules. */
  demonstration: z.strictObject({ ware: idOf<WareId>(), rules: count }),

  scores: boardSchema,
  history: z.strictObject({
    page: count,
    sort: z.enum(['date', 'rounds', 'damage']),
    descending: z.boolean(),
    /** By default, Survival's. A Descent's `rounds` are its score. */
    kind: z.enum(RUN_KINDS).optional(),
  }),
  lifetimeFigures: nothing,
  descentFigures: nothing,
  /** The name is also given to later runs. */
  nameRun: z.strictObject({ runId: count, name: z.string().trim().max(MAX_NAME_LENGTH) }),
  exportHistory: nothing,
  /** Puts a Daily's or a Descent's result on the clipboard, as a few lines of text. */
  copyResult: z.strictObject({ runId: count }),

  /** With `bestShot`, a match's replay opens at that shot. */
  watchReplay: z.strictObject({ runId: count, bestShot: z.boolean().optional() }),
  exportReplay: z.strictObject({ runId: count }),
  /** The bytes of a dropped file, or null to ask for one by dialog. */
  openReplay: z.instanceof(Uint8Array).nullable(),
  replaySpeed: z.literal([1, 2, 4, 8]),
  replayJump: z.strictObject({ round: count }),
  /** To the next shot, or the one before. */
  replayStep: z.literal([-1, 1]),
  /** The shot of the turn that is showing, for the page to film. */
  replayShot: nothing,
  /** The bytes of an MP4 or a WebM file. */
  saveClip: z.instanceof(Uint8Array).refine(({ length }) => length <= MAX_CLIP_BYTES),

  exportProfile: nothing,
  chooseProfile: nothing,
  /** Imports the file that `chooseProfile` last showed. */
  importProfile: nothing,
  eraseAll: nothing,
  /** The request that began the job is then answered with null. */
  cancelJob: nothing,

  changeSettings: settingsSchema.partial(),
  resetSettings: nothing,
  changeLoadout: loadoutSchema.partial(),
  markHintSeen: z.string().max(64),
  markTrainingOffered: nothing,

  copySeed: nothing,
  revealLog: nothing,
  quit: nothing,
};

export type RequestName = keyof typeof requestSchemas;
export type Payload<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;

/** A null answer means that the player cancelled the dialog, or the job. */
interface Answers {
  ready: Snapshot;
  demonstration: Demonstration;
  matchLibrary: MatchLibrary;
  savePreset: MatchLibrary;
  deletePreset: MatchLibrary;
  matchRecords: NameRecord[];
  scores: ScoreEntry[];
  history: HistoryPage;
  lifetimeFigures: LifetimeFigures;
  descentFigures: DescentFigures;
  exportHistory: { fileName: string } | null;
  exportReplay: { fileName: string } | null;
  replayShot: Take;
  saveClip: { fileName: string } | null;
  exportProfile: { fileName: string } | null;
  chooseProfile: ProfilePreview | null;
}
export type Answer<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : undefined;

/** A refused request has changed nothing, and `reason` is fit to show. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; reason: string };

export interface Profile {
  lifetime: LifetimeStats;
  /** The one that was played last. */
  suspended: { setup: RunSetup; round: number } | null;
  /** Each kind of run waits in a slot of its own. */
  suspendedRuns: { slot: string; setup: RunSetup; round: number }[];
  daily: { setup: RunSetup; attempted: boolean };
  descentDaily: { setup: RunSetup; attempted: boolean };
  progress: ProgressView;
}

/** The run or replay on screen. */
export interface Session {
  paused: boolean;
  /** Set once a live run has ended and been stored. */
  placing: Placing | null;
  replay: { speed: number; rounds: number; verifiable: boolean; ended: boolean } | null;
}

export interface Notice {
  tone: 'info' | 'warning' | 'achievement';
  /** It may wait long for its turn, so the page words it again as it is shown. */
  achievement?: AchievementId;
  title: string;
  text: string;
}

/** Long work on a file, which is done off the main thread. */
export interface JobView {
  kind:
    | 'exportProfile'
    | 'exportHistory'
    | 'exportReplay'
    | 'saveClip'
    | 'stageProfile'
    | 'openReplay'
    | 'backUp';
  /** From 0 to 1. */
  share: number;
  cancellable: boolean;
}

/** All that the renderer needs to build itself from nothing. */
export interface Snapshot {
  version: string;
  /** The system's. */
  locale: string;
  wording: Wording;
  /** What `auto` means on this computer. */
  autoRenderer: 'webgl' | 'canvas';
  settings: Settings;
  profile: Profile;
  session: Session | null;
  view: RunView | null;
  /** A standing problem with storage, shown until it clears. */
  storageWarning: string | null;
  job: JobView | null;
}

export type Push =
  /** The view moved on by a tick or a command. */
  | { type: 'frame'; patch: Patch; events: GameEvent[] }
  /** These parts of the snapshot are replaced. A `view` here is a cut to another scene. */
  | { type: 'snapshot'; changes: Partial<Snapshot> }
  | { type: 'notice'; notice: Notice };

/** What the preload script exposes as `window.scorched`. */
export interface Bridge {
  request<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Reply<Answer<Name>>>;
  onPush(listener: (push: Push) => void): void;
}
