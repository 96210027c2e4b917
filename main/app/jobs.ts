import { CANCELLED, createGauges, SHARE } from '@main/jobs/gauges';
import type { InputOf, JobKind, OutputOf } from '@main/jobs/job';
import { Refusal } from '@main/refusal';
import type { Storage } from '@main/storage/storage';
import type { JobView } from '@shared/ipc';
import { message } from '@shared/messages';
import type { Host } from './host';

const REPORT_EVERY_MS = 100;

/** Has long work done off the main thread, one job at a time, and keeps the renderer told. */
export class Jobs {
  private current: { kind: JobKind; gauges: Float64Array } | null = null;

  constructor(
    private readonly host: Host,
    private readonly storage: Storage,
  ) {}

  get view(): JobView | null {
    if (!this.current) return null;
    const { kind, gauges } = this.current;
    // SQLite makes a backup in one step.
    return { kind, share: gauges[SHARE] ?? 0, cancellable: kind !== 'backUp' };
  }

  requireIdle(): void {
    if (this.current) throw new Refusal(message('jobs.busy'));
  }

  /** Null if it was cancelled, and has changed nothing. */
  async run<Kind extends JobKind>(
    kind: Kind,
    input: InputOf<Kind>,
  ): Promise<{ output: OutputOf<Kind> } | null> {
    this.requireIdle();
    const gauges = createGauges();
    const publish = (): void => this.host.push({ type: 'snapshot', changes: { job: this.view } });
    const reports = setInterval(publish, REPORT_EVERY_MS);
    this.current = { kind, gauges };
    publish();
    const ending = await this.host.doJob({ kind, input, gauges }).finally(() => {
      clearInterval(reports);
      this.current = null;
      publish();
    });
    if ('refused' in ending) throw new Refusal(ending.refused);
    if ('damaged' in ending) {
      this.host.report(ending.damaged);
      this.storage.recover();
      throw new Refusal(message('jobs.metDamage'));
    }
    if ('failed' in ending) throw ending.failed;
    return 'done' in ending ? { output: ending.done as OutputOf<Kind> } : null;
  }

  cancel(): void {
    if (this.current) this.current.gauges[CANCELLED] = 1;
  }
}
