import { app } from 'electron';
import { replayArgument } from './flags';

/** The replays that the desktop hands over. Make it before `ready`, which is when macOS hands over the first. */
export class OpenedFiles {
  private waiting = replayArgument(process.argv, process.cwd());
  private receiver: ((path: string) => void) | null = null;

  constructor() {
    app.on('second-instance', (_event, argv, folder) => this.offer(replayArgument(argv, folder)));
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.offer(path);
    });
  }

  /** Until this is called, the newest one waits. */
  deliverTo(receiver: (path: string) => void): void {
    this.receiver = receiver;
    const { waiting } = this;
    this.waiting = null;
    this.offer(waiting);
  }

  private offer(path: string | null): void {
    if (path === null) return;
    if (this.receiver) this.receiver(path);
    else this.waiting = path;
  }
}
