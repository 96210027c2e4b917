import { PAY, POINTS, RETURN_SLOT, SEATS } from '../content/versus';
import { rule, type Article } from './article';

export const VERSUS_ARTICLES = {
  versus: {
    emblem: 'swap',
    rules: () => [
      rule('versus.match', SEATS),
      rule('versus.points', POINTS),
      rule('versus.money', PAY),
      rule('versus.madness', { slot: RETURN_SLOT }),
      rule('versus.fallen'),
      rule('versus.ending'),
    ],
  },
} satisfies Record<string, Article>;
