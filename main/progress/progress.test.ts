import { ACHIEVEMENT_IDS, TITLES, unlockedBy } from '@shared/content/achievements';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { DEFAULT_LOADOUT, loadoutSchema } from '@shared/progress';
import { achievementName, achievementRewards } from '@shared/words/achievements';
import { describe, expect, it } from 'vitest';
import {
  advanceProgress,
  changeLoadout,
  emptyProgress,
  markHintSeen,
  markTrainingOffered,
  progressSchema,
  progressView,
  startingBonus,
} from '.';
import { progressAfter, scene, shot, win } from './testing/scenes';

const having = (...earned) => ({ ...emptyProgress(), earned });
const advance = (progress, { event, view }) => advanceProgress(progress, [event], view);

describe('earning', () => {
  it('announces an achievement once, with its reward', () => {
    const first = advance(emptyProgress(), win({}));
    expect(first.notices).toEqual([
      {
        tone: 'achievement',
        achievement: 'first-steps',
        title: 'First Steps',
        text: 'Complete round 1. Unlocked: Blue skin.',
      },
    ]);
    expect(advance(first.progress, win({})).notices).toEqual([]);
  });

  it.each(['standard', 'daily', 'challenge'])('counts a %s run', (mode) => {
    expect(progressAfter([win({}, { mode })]).earned).toEqual(['first-steps']);
  });

  it.each(['seeded', 'training', 'range'])('counts nothing of a %s run', (mode) => {
    expect(progressAfter([win({}, { mode }), shot({ cracksSealed: 1 }, { mode })])).toEqual(emptyProgress());
  });

  it('gives the same object back when nothing changed, so that nothing is stored', () => {
    const progress = emptyProgress();
    expect(advance(progress, scene({ type: 'drove', tank: 0 })).progress).toBe(progress);
  });

  it('shows the way towards a goal', () => {
    const progress = progressAfter([shot({ cracksSealed: 1 }), shot({ cracksSealed: 1 })]);
    expect(progressView(progress).achievements.mender).toEqual({ earned: false, value: 2 });
  });
});

describe('rewards', () => {
  it.each([
    ['First Steps', 'Blue skin'],
    ['Veteran', '+$100 at the start'],
    ['Artillery Master', 'Golden crosshair'],
    ['Nuclear Option', 'Mushroom cloud emote'],
    ['Pacifist Run', '“Efficient” title'],
  ])('%s gives %s', (name, reward) => {
    expect(achievementRewards(ACHIEVEMENT_IDS.find((id) => achievementName(id) === name))).toBe(reward);
  });

  it('begin with the Gunner alone, and end with everything', () => {
    expect(progressView(emptyProgress())).toMatchObject({ commanders: ['gunner'], challenges: [] });
    expect(progressView(having(...ACHIEVEMENT_IDS))).toMatchObject({
      commanders: COMMANDER_IDS,
      challenges: CHALLENGE_IDS,
    });
  });

  it('add starting bonuses up, unless they are switched off', () => {
    const progress = having(...ACHIEVEMENT_IDS);
    expect(startingBonus(having('veteran'))).toEqual({ money: 100, missiles: 0 });
    expect(startingBonus(progress)).toEqual({ money: 300, missiles: 1 });
    expect(startingBonus(changeLoadout(progress, { bonuses: false }))).toEqual({
      money: 0,
      missiles: 0,
    });
  });

  const worn = [
    ...['skin', 'explosion', 'crosshair', 'emote'].flatMap((kind) =>
      loadoutSchema.shape[kind].options.filter((id) => id !== DEFAULT_LOADOUT[kind]).map((id) => [kind, id]),
    ),
    ...TITLES.map((title) => ['title', title]),
  ];
  it.each(worn)('the %s %s is worn only once earned', (kind, id) => {
    expect(() => changeLoadout(emptyProgress(), { [kind]: id })).toThrow('not unlocked');
    const value = changeLoadout(having(unlockedBy(kind, id)), { [kind]: id });
    expect(progressSchema.parse(value).loadout).toEqual({ ...DEFAULT_LOADOUT, [kind]: id });
    expect(changeLoadout(value, DEFAULT_LOADOUT).loadout).toEqual(DEFAULT_LOADOUT);
  });

  it('refuse an invented title, and ignore a blank change', () => {
    expect(() => changeLoadout(having(...ACHIEVEMENT_IDS), { title: 'Emperor' })).toThrow('not unlocked');
    expect(() => changeLoadout(having(...ACHIEVEMENT_IDS), { title: '' })).toThrow('not unlocked');
    expect(changeLoadout(emptyProgress(), { skin: undefined }).loadout).toEqual(DEFAULT_LOADOUT);
  });
});

describe('the stored form', () => {
  it('survives JSON', () => {
    const progress = markTrainingOffered(
      markHintSeen(progressAfter([win({}), shot({ damage: 30 })]), 'seal'),
    );
    expect(progressSchema.parse(JSON.parse(JSON.stringify(progress)))).toEqual(progress);
    expect(progressView(progress)).toMatchObject({ trainingOffered: true, hintsSeen: ['seal'] });
  });

  it('carries an unknown achievement along', () => {
    const stored = progressSchema.parse({ ...having('from-the-future'), values: { later: 3 } });
    expect(progressAfter([win({})], stored)).toMatchObject({
      earned: ['from-the-future', 'first-steps'],
      values: { later: 3 },
    });
  });

  it('refuses a damaged count', () => {
    expect(progressSchema.safeParse({ ...emptyProgress(), values: { mender: -1 } }).success).toBe(false);
  });
});
