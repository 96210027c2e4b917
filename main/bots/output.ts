// What `npm run sim` prints for each task that it plays.
import { rulesetOf } from '../sim';
import { balanceReport } from './balance/balance';
import { rivalsReport } from './balance/rivals';
import { contentOf } from './content';
import { USAGE, type Task } from './options';
import { seriesReport } from './report';
import { playSeries, type OnProgress } from './series';
import { recordOf } from './trial';

export function outputOf(task: Exclude<Task, { kind: 'verify' }>, onProgress?: OnProgress): string {
  switch (task.kind) {
    case 'help':
      return USAGE;
    case 'content': {
      const content = contentOf(rulesetOf(task.rules));
      const lines = Object.entries(content).map(
        ([kind, ids]) => `${kind} (${ids.length}): ${ids.join(', ')}`,
      );
      return task.json ? JSON.stringify(content) : lines.join('\n');
    }
    case 'balance':
      return balanceReport(task, onProgress);
    case 'rivals':
      return rivalsReport(task, onProgress);
    case 'play':
      return task.json
        ? JSON.stringify(playSeries(task, task).trials.map(recordOf))
        : seriesReport(playSeries(task, task, onProgress));
  }
}
