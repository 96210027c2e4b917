import type { Ending, Job } from '@main/jobs/job';
import type { Push } from '@shared/ipc';

export const EXTENSIONS = { replay: 'scorchreplay', profile: 'scorchprofile', csv: 'csv' };
export type FileKind = keyof typeof EXTENSIONS;

/** All that the game asks of the desktop. Everything outside `shell/` runs without Electron. */
export interface Host {
  push: (push: Push) => void;
  /** These two give null when the player cancels. */
  askWhatToOpen: (kind: FileKind) => Promise<string | null>;
  askWhereToSave: (kind: FileKind, baseName: string) => Promise<string | null>;
  askAboutUnsavedPlay: () => Promise<'export' | 'quit' | 'stay'>;
  /** On another thread. */
  doJob: (job: Job) => Promise<Ending>;
  /** Holds off the screen saver. */
  keepAwake: (isWanted: boolean) => void;
  copy: (text: string) => Promise<void>;
  setFullscreen: (fullscreen: boolean) => void;
  report: (error: unknown) => void;
  revealLog: () => void;
  quit: () => void;
}
