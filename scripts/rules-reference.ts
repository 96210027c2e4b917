// Writes docs/rules.md from the content tables. With --check, fails if that page is out of date.
import { ACHIEVEMENTS } from '@shared/content/achievements';
import { CHALLENGES } from '@shared/content/challenges';
import { ARTICLES } from '@shared/content/codex';
import { money, type Article, type Table } from '@shared/content/codex/article';
import { RULINGS } from '@shared/content/codex/rulings';
import {
  firstEnemyRound,
  powerTable,
  roundTable,
  tierFacts,
  weaponFacts,
} from '@shared/content/codex/tables';
import { COMMANDERS } from '@shared/content/commanders';
import { ITEMS } from '@shared/content/items';
import { DICE, DIE_KINDS, FACES } from '@shared/content/madness';
import { COMMON_POWERS, POWERS, SPECIAL_POWERS } from '@shared/content/powers';
import { rewardName } from '@shared/content/rewards';
import { TIERS } from '@shared/content/rounds';
import { WEAPON_IDS, WEAPONS } from '@shared/content/weapons';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';

const PAGE = resolve(__dirname, '../docs/rules.md');

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = ({ head, rows }: Table): string => [head, head.map(() => '-'), ...rows].map(row).join('\n');

/** A table with a row for each thing, and a column for each fact about it. */
function tableOf<Thing>(things: readonly Thing[], facts: (thing: Thing) => Record<string, string>): string {
  const records = things.map(facts);
  return table({ head: Object.keys(records[0] ?? {}), rows: records.map((record) => Object.values(record)) });
}

const article = ({ title, rules }: Article): string =>
  [`### ${title}\n`, ...Object.entries(rules).map(([catchword, rule]) => `- **${catchword}.** ${rule}`)].join(
    '\n',
  );

const TABLES = {
  Rounds: table(roundTable()),
  Tiers: tableOf(Object.values(TIERS), (tier) => ({ Tier: tier.name, ...tierFacts(tier) })),
  Dice: tableOf(DIE_KINDS, (kind) => ({
    Die: kind,
    Faces: DICE[kind].map((face) => FACES[face].name).join(', '),
  })),
  Weapons: tableOf(WEAPON_IDS, (id) => ({
    Weapon: WEAPONS[id].name,
    ...weaponFacts(id),
    'Enemy from round': String(firstEnemyRound(id) ?? ''),
    Job: WEAPONS[id].description,
  })),
  Items: tableOf(Object.values(ITEMS), (item) => ({
    Item: item.name,
    Price: money(item.price),
    Effect: item.description,
  })),
  Powers: [
    tableOf(COMMON_POWERS, (id) => ({ Power: POWERS[id].name, Effect: POWERS[id].summary })),
    table(powerTable(COMMON_POWERS)),
  ].join('\n\n'),
  Commanders: [
    'Each has one special power, which starts at level 1.',
    tableOf(Object.values(COMMANDERS), ({ name, special }) => ({
      Commander: name,
      Power: POWERS[special].name,
      Effect: POWERS[special].summary,
    })),
    table(powerTable(SPECIAL_POWERS)),
  ].join('\n\n'),
  Challenges: tableOf(Object.values(CHALLENGES), ({ name, description }) => ({
    Challenge: name,
    Twist: description,
  })),
  Achievements: tableOf(Object.values(ACHIEVEMENTS), ({ name, description, rewards }) => ({
    Achievement: name,
    Feat: description,
    Reward: rewards.map(rewardName).join(', '),
  })),
};

const draft = [
  '# Rules reference',
  'For a first run, read [How to play](how-to-play.md). This page is generated from `shared/content` by `npm run rules`, and the game’s Codex shows the same text. Distances are in field units.',
  '## Rules',
  ...Object.values(ARTICLES).map(article),
  '## Rulings',
  tableOf(RULINGS, ([question, ruling]) => ({ Question: question, Ruling: ruling })),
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
