import type { Push } from '@shared/ipc';

export interface FileKind {
  name: string;
  extension: string;
}

/** All that the game asks of the desktop. Everything outside `shell/` runs without Electron. */
export interface Host {
  push: (push: Push) => void;
  /** These two give null when the player cancels. */
  askWhatToOpen: (kind: FileKind) => Promise<string | null>;
  askWhereToSave: (kind: FileKind, baseName: string) => Promise<string | null>;
  copy: (text: string) => Promise<void>;
  setFullscreen: (fullscreen: boolean) => void;
  report: (error: unknown) => void;
  revealLog: () => void;
  quit: () => void;
}
