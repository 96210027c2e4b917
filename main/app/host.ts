import type { Ending, Job } from '@main/jobs/job';
import type { Push } from '@shared/ipc';
import type { Wording } from '@shared/messages/languages';
import type { Settings } from '@shared/settings';

export const EXTENSIONS = {
  replay: 'scorchreplay',
  profile: 'scorchprofile',
  csv: 'csv',
  mp4: 'mp4',
  webm: 'webm',
};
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
  /** Puts this process, and its menus, into the language. */
  speak: (language: Settings['language']) => Wording;
  report: (error: unknown) => void;
  revealLog: () => void;
  quit: () => void;
}
