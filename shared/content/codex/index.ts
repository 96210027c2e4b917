// The rules in words. Every tunable figure is read from the content tables.
import type { Article } from './article';
import { CRACK_ARTICLES } from './cracks';
import { DUEL_ARTICLES } from './duel';
import { MADNESS_ARTICLES } from './madness';

const MODES: Article = {
  title: 'Modes',
  emblem: 'tint-switch',
  rules: {
    Standard: 'A random seed, your starting bonuses, and a place in the top ten.',
    Daily:
      'One seed and one commander for everyone, new at midnight UTC. Your first attempt of the day is ranked, on its own board.',
    Seeded:
      'Type any seed; case and outer spaces do not matter. A seed fixes each round’s ground, first wind and first cracks. It goes in your history, but earns nothing.',
    Challenge: 'One rule is bent. Each challenge is unlocked by an achievement, and has its own board.',
    Training: 'Five short lessons that cannot be lost, and earn nothing.',
  },
};

export const ARTICLES = { ...DUEL_ARTICLES, ...MADNESS_ARTICLES, ...CRACK_ARTICLES, modes: MODES };
export type ArticleId = keyof typeof ARTICLES;
export const ARTICLE_IDS = Object.keys(ARTICLES) as ArticleId[];
