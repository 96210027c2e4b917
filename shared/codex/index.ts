// The newest rules in words. Every tunable figure is read from the content tables.
import { t } from '../messages';
import { rule } from './article';
import { CRACK_ARTICLES } from './cracks';
import { DUEL_ARTICLES } from './duel';
import { FIELD_ARTICLES } from './field';
import { MADNESS_ARTICLES } from './madness';
import { VERSUS_ARTICLES } from './versus';

const RULE_ARTICLES = {
  ...DUEL_ARTICLES,
  ...MADNESS_ARTICLES,
  ...CRACK_ARTICLES,
  modes: {
    emblem: 'tint-switch',
    rules: () => [
      rule('modes.standard'),
      rule('modes.daily'),
      rule('modes.seeded'),
      rule('modes.challenge'),
      rule('modes.training'),
      rule('modes.range'),
    ],
  },
  ...VERSUS_ARTICLES,
  // Ruleset 1 never changes, so its figures stand in the text.
  older: {
    emblem: 'slow-cracks',
    rules: () => [
      rule('older.when'),
      rule('older.starts'),
      rule('older.aim'),
      rule('older.arsenal'),
      rule('older.field'),
    ],
  },
};
export type RuleArticleId = keyof typeof RULE_ARTICLES;
export const RULE_ARTICLE_IDS = Object.keys(RULE_ARTICLES) as RuleArticleId[];

export type FieldArticleId = keyof typeof FIELD_ARTICLES;
export const FIELD_ARTICLE_IDS = Object.keys(FIELD_ARTICLES) as FieldArticleId[];

export const ARTICLES = { ...RULE_ARTICLES, ...FIELD_ARTICLES };
export type ArticleId = keyof typeof ARTICLES;

export const articleTitle = (id: ArticleId): string => t(`codex.articles.${id}.title`);
