import { ARTICLES, articleTitle, FIELD_ARTICLE_IDS, RULE_ARTICLE_IDS, type ArticleId } from '@shared/codex';
import type { Fact } from '@shared/codex/article';
import { rulingTable } from '@shared/codex/rulings';
import { powerTable, roundTable, tierFacts, weaponFacts } from '@shared/codex/tables';
import { ACHIEVEMENT_IDS } from '@shared/content/achievements';
import { SURVIVAL_ACHIEVEMENTS } from '@shared/content/achievements/survival';
import { COMMANDER_IDS, COMMANDERS } from '@shared/content/commanders';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { DICE, DIE_KINDS } from '@shared/content/madness';
import { COMMON_POWERS, SPECIAL_POWERS, type PowerId } from '@shared/content/powers';
import { TIER_IDS } from '@shared/content/rounds';
import { WEAPON_IDS } from '@shared/content/weapons';
import { t } from '@shared/messages';
import { itemDescription } from '@shared/words/wares';
import { achievementTable, table, tabulate } from './markdown';
import { olderRulesTable } from './older-rules';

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
  Achievements: achievementTable(ACHIEVEMENT_IDS.filter((id) => id in SURVIVAL_ACHIEVEMENTS)),
  'Version 1 of the rules': [
    'Beside its [starts](#older-rules), these figures differ. `arcTicks` is the length of the arc, in sixtieths of a second of flight.',
    table(olderRulesTable()),
  ].join('\n\n'),
};

export const RULES_PAGE = [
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
