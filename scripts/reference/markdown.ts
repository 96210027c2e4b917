import type { Fact, Table } from '@shared/codex/article';
import { tableOf } from '@shared/codex/tables';
import type { AchievementId } from '@shared/content/achievements';
import { achievementFeat, achievementName, achievementRewards } from '@shared/words/achievements';

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;

export const table = ({ head, rows }: Table): string =>
  [head, head.map(() => '-'), ...rows].map(row).join('\n');

export const tabulate = <Thing>(things: readonly Thing[], factsOf: (thing: Thing) => Fact[]): string =>
  table(tableOf(things, factsOf));

export const sections = (bodies: Record<string, string>): string[] =>
  Object.entries(bodies).map(([title, body]) => `## ${title}\n\n${body}`);

export const achievementTable = (ids: readonly AchievementId[]): string =>
  tabulate(ids, (id) => [
    ['Achievement', achievementName(id)],
    ['Feat', achievementFeat(id)],
    ['Reward', achievementRewards(id)],
  ]);
