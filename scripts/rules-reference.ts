// Writes docs/rules.md from the content tables and the catalogue. With --check, fails if that page is out of date.
import { ARTICLES, articleTitle, FIELD_ARTICLE_IDS, RULE_ARTICLE_IDS, type ArticleId } from '@shared/codex';
import type { Fact, Table } from '@shared/codex/article';
import { rulingTable } from '@shared/codex/rulings';
import { powerTable, roundTable, tableOf, tierFacts, weaponFacts } from '@shared/codex/tables';
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import { COMMANDER_IDS, COMMANDERS } from '@shared/content/commanders';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { DICE, DIE_KINDS } from '@shared/content/madness';
import { COMMON_POWERS, SPECIAL_POWERS, type PowerId } from '@shared/content/powers';
import { TIER_IDS } from '@shared/content/rounds';
import { WEAPON_IDS } from '@shared/content/weapons';
import { t } from '@shared/messages';
import { achievementFeat, achievementName, achievementRewards } from '@shared/words/achievements';
import { itemDescription } from '@shared/words/wares';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { olderRulesTable } from './lib/older-rules';

const PAGE = resolve(__dirname, '../docs/rules.md');

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = ({ head, rows }: Table): string => [head, head.map(() => '-'), ...rows].map(row).join('\n');

const tabulate = <Thing>(things: readonly Thing[], factsOf: (thing: Thing) => Fact[]): string =>
  table(tableOf(things, factsOf));

const article = (id: ArticleId): string =>
  [
    `### ${articleTitle(id)}\n`,
    ...ARTICLES[id].rules().map(({ term, text }) => `- **${term}.** ${text}`),
  ].join('\n');

const powerFacts = (id: PowerId): Fact[] => [
  ['Power', t(`powers.${id}.name`)],
  ['Effect', t(`powers.${id}.summary`)],
];

const TABLES = {
  Rounds: table(roundTable()),
  'Enemy skill': tabulate(TIER_IDS, (id) => [['Skill', t(`tiers.${id}`)], ...tierFacts(id)]),
  Dice: tabulate(DIE_KINDS, (kind) => [
    ['Die', kind],
    ['Faces', DICE[kind].map((face) => t(`faces.${face}`)).join(', ')],
  ]),
  Weapons: tabulate(WEAPON_IDS, (id) => [
    ['Weapon', t(`weapons.${id}.name`)],
    ...weaponFacts(id),
    ['Job', t(`weapons.${id}.description`)],
  ]),
  Items: tabulate(ITEM_IDS, (id) => [
    ['Item', t(`items.${id}.name`)],
    ['Price', t('figures.money', { amount: ITEMS[id].price })],
    ['Effect', itemDescription(id, ITEMS[id].amount)],
  ]),
  Powers: [tabulate(COMMON_POWERS, powerFacts), table(powerTable(COMMON_POWERS))].join('\n\n'),
  Commanders: [
    'Each has one special power, which starts at level 1.',
    tabulate(COMMANDER_IDS, (id) => [
      ['Commander', t(`commanders.${id}.name`)],
      ...powerFacts(COMMANDERS[id].special),
    ]),
    table(powerTable(SPECIAL_POWERS)),
  ].join('\n\n'),
  Achievements: tabulate(ACHIEVEMENT_IDS, (id) => [
    ['Achievement', achievementName(id)],
    ['Feat', achievementFeat(id)],
    ['Reward', achievementRewards(id)],
  ]),
  'Version 1 of the rules': [
    'Beside its [starts](#older-rules), these figures differ. `arcTicks` is the length of the arc, in sixtieths of a second of flight.',
    table(olderRulesTable()),
  ].join('\n\n'),
};

const draft = [
  '# Rules reference',
  'For a first run, read [How to play](how-to-play.md). This page gives the newest rules. It is generated from `shared/content` and `shared/messages` by `npm run rules`, and the game’s Codex shows the same text. Distances are in field units.',
  '## Rules',
  ...RULE_ARTICLE_IDS.map(article),
  '## The field',
  ...FIELD_ARTICLE_IDS.map(article),
  '## Rulings',
  table(rulingTable()),
  '## Tables',
  ...Object.entries(TABLES).map(([title, body]) => `### ${title}\n\n${body}`),
].join('\n\n');

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
  const page = await format(draft, { ...(await resolveConfig(PAGE)), filepath: PAGE });
  if (!values.check) writeFileSync(PAGE, page);
  else if (!existsSync(PAGE) || readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n') !== page) {
    console.error('docs/rules.md does not match the content tables. Run `npm run rules`.');
    process.exitCode = 1;
  }
}

void main();
