// The newest rules in words. Every tunable figure is read from the content tables.
import { t } from '../messages';
import { rule } from './article';
import { CRACK_ARTICLES } from './cracks';
import { DUEL_ARTICLES } from './duel';
import { MADNESS_ARTICLES } from './madness';

export const ARTICLES = {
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
    ],
  },
};
export type ArticleId = keyof typeof ARTICLES;
export const ARTICLE_IDS = Object.keys(ARTICLES) as ArticleId[];

export const articleTitle = (id: ArticleId): string => t(`codex.articles.${id}.title`);
