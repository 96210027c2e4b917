import type { AchievementGroup } from '@shared/content/achievements';

export const GROUPS: Record<AchievementGroup, { color: string; /** In a 100 × 100 box. */ outline: string }> =
  {
    survival: {
      color: 'var(--gold)',
      outline: 'M50 3 91 15v37c0 22-17 37-41 46C26 89 9 74 9 52V15Z',
    },
    artillery: { color: 'var(--cyan)', outline: 'M50 2 92 26v48L50 98 8 74V26Z' },
    cracks: {
      color: 'var(--green)',
      outline: 'M36 4 66 3l6 11 20 8 5 33-9 7-3 21-30 14-9-8-23 1L3 58l8-9-3-23Z',
    },
    descent: { color: 'var(--violet)', outline: 'M4 8h92L82 62 50 98 18 62Z' },
    daring: {
      color: 'var(--orange)',
      outline: 'M50 1 68 14l24 3-2 24 8 22-21 13-11 22-16-8-16 8-11-22L2 63l8-22-2-24 24-3Z',
    },
    madness: {
      color: 'var(--pink)',
      outline:
        'M50 1q12 16 35 14-2 23 14 35-16 12-14 35-23-2-35 14-12-16-35-14 2-23-14-35 16-12 14-35 23 2 35-14Z',
    },
  };
