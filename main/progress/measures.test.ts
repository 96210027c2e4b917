import { ACHIEVEMENTS, FEATS } from '@shared/content/achievements';
import { SURVIVAL_ACHIEVEMENTS } from '@shared/content/achievements/survival';
import { TRACK } from '@shared/content/madness';
import { WEAPON_IDS } from '@shared/content/weapons';
import { describe, expect, it } from 'vitest';
import {
  DECOY,
  destroyed,
  end,
  ENEMY,
  madness,
  progressAfter,
  roll,
  scene,
  shot,
  win,
} from './testing/scenes';

const times = (count, item) => Array.from({ length: count }, () => item);

/** Earned by the scenes that make `goal`, and missed by one less or by any of the `others`. */
const figure =
  (make, ...others) =>
  (goal) => ({
    earns: [make(goal)].flat(),
    misses: [make(goal - 1), ...others.map((other) => other(goal))].map((scenes) => [scenes].flat()),
  });
const deed =
  (earns, ...misses) =>
  () => ({ earns: [earns], misses: misses.map((miss) => [miss]) });

const round = figure((n) => scene({ type: 'roundStarted', round: n }));
const slot = figure((n) => madness(n - 1, n));
const inOneShot = (key) =>
  figure(
    (n) => shot({ [key]: n }),
    (n) => times(2, shot({ [key]: n - 1 })),
    (n) => shot({ [key]: n, owner: ENEMY }),
  );
const inAllShots = (key) =>
  figure(
    (n) => [shot({ [key]: n - 1 }), shot({ [key]: 1 })],
    (n) => shot({ [key]: n, owner: ENEMY }),
  );

const CASES = {
  'first-steps': deed(win({ round: 1 }), destroyed(ENEMY), end({ mutual: true })),
  'cold-start': round,
  'chrome-dreams': round,
  'sunset-strip': round,
  veteran: deed(
    scene({ type: 'roundStarted', round: 10 }),
    win({ round: 9 }),
    scene({ type: 'roundStarted', round: 9 }),
  ),
  'half-life': round,
  'event-horizon': round,
  'scrap-dealer': figure(
    (n) => times(n, destroyed(ENEMY)),
    (n) => times(n, destroyed(0)),
  ),
  'war-chest': figure((n) => [1, n - 1].map((amount) => scene({ type: 'moneyEarned', amount }))),
  untouchable: deed(
    win({ round: FEATS.untouchableRound, damageTaken: 0 }),
    win({ round: FEATS.untouchableRound, damageTaken: 1 }),
    win({ round: FEATS.untouchableRound - 1, damageTaken: 0 }),
  ),
  'by-a-thread': deed(win({}, { health: FEATS.threadHealth }), win({}, { health: FEATS.threadHealth + 1 })),
  'mutually-assured': deed(end({ mutual: true }), end({ mutual: false })),

  'pacifist-run': deed(win({ round: 1, shots: 1 }), win({ round: 1, shots: 2 }), win({ round: 2, shots: 1 })),
  'artillery-master': deed(
    end({ shotsFired: 10, hitRate: 95 }),
    end({ shotsFired: 9, hitRate: 100 }),
    end({ shotsFired: 99, hitRate: 94.95 }),
  ),
  'nuclear-option': deed(
    shot({ weapon: 'nuke', killed: true }),
    shot({ weapon: 'nuke', killed: false }),
    shot({ weapon: 'mini-nuke', killed: true }),
    shot({ weapon: 'nuke', killed: true }, { health: 0 }),
    shot({ weapon: 'nuke', killed: true }, { madness: TRACK.deathSlot }),
  ),
  'heavy-hitter': inOneShot('damage'),
  'back-to-basics': figure(
    (n) => win({ round: n }, { weaponsUsed: ['basic'] }),
    (n) => win({ round: n }, { weaponsUsed: ['basic', 'missile'] }),
  ),
  'quick-draw': deed(
    win({ round: FEATS.quickRound, shots: FEATS.quickShots }),
    win({ round: FEATS.quickRound, shots: FEATS.quickShots + 1 }),
    win({ round: FEATS.quickRound - 1, shots: FEATS.quickShots }),
  ),
  'storm-rider': figure(
    (n) => shot({ damage: 1 }, { wind: -n }),
    (n) => shot({ damage: 0 }, { wind: n }),
  ),
  'bank-shot': deed(shot({ damage: 1, wallsTouched: 1 }), shot({ damage: 1 }), shot({ wallsTouched: 1 })),
  'long-way-down': inOneShot('fallDamage'),
  collector: figure((n) => shot({}, { weaponsUsed: WEAPON_IDS.slice(0, n) })),
  'old-hand': figure(
    (n) => times(n, shot({ damage: 9 })),
    (n) => times(n, shot({ damage: 0 })),
  ),
  'scorched-earth': inAllShots('damage'),

  mender: inAllShots('cracksSealed'),
  'fault-finder': inAllShots('cracksRuptured'),
  'double-stitch': inOneShot('cracksSealed'),
  'cooling-glass': inOneShot('cellsSealed'),
  'clean-slate': deed(
    shot({ cracksSealed: 1 }, { crackCount: 0 }),
    shot({ cracksSealed: 1 }, { crackCount: 1 }),
    shot({ cracksRuptured: 1 }, { crackCount: 0 }),
  ),
  'chain-reaction': inOneShot('cracksRuptured'),
  'the-big-one': inOneShot('cellsRuptured'),
  'from-below': deed(
    destroyed(ENEMY, 'rupture'),
    destroyed(ENEMY, 'fall'),
    destroyed(0, 'rupture'),
    destroyed(DECOY, 'rupture'),
  ),
  'under-pressure': deed(win({}, { pressure: 1 }), win({}, { pressure: 0.99 })),
  'good-listener': figure(
    (n) => times(n, madness(1, 2, 'whisper')),
    (n) => times(n, madness(1, 2, 'overload')),
  ),
  'give-and-take': deed(
    shot({ cracksSealed: 1, cracksRuptured: 1 }),
    shot({ cracksSealed: 2 }),
    shot({ cracksRuptured: 2 }),
  ),
  geologist: inAllShots('cellsRuptured'),

  'the-eye-opens': slot,
  'the-brink': slot,
  lucid: deed(win({ madness: FEATS.lucidSlot }), win({ madness: FEATS.lucidSlot - 1 })),
  calamari: figure(
    (n) => roll(['success', 'success-tentacle', ...times(n - 1, 'tentacle')]),
    (n) => roll(times(n, 'tentacle'), { roller: 'enemy' }),
  ),
  'stars-are-right': inOneShot('successes'),
  obsession: figure((level) => scene({ type: 'powerGained', power: 'gunnery', level })),
  'second-thoughts': figure(
    (n) => times(n, roll(['blank'], { rerolled: 0 })),
    (n) => times(n, roll(['blank'])),
  ),
  'talking-cure': figure(
    (n) => times(n, madness(3, 2, 'seal')),
    (n) => times(n, madness(2, 3)),
  ),
  'stone-cold-sober': figure(
    (n) => win({ round: n }),
    (n) => win({ round: n }, { swirlsPaid: 1 }),
  ),
  'written-in-the-sky': figure((n) => roll(['success-elder', ...times(n - 1, 'elder')])),
  'last-laugh': deed(
    shot({ killed: true }, { madness: TRACK.deathSlot }),
    shot({ killed: true }, { madness: TRACK.lastSlot }),
    shot({ killed: false }, { madness: TRACK.deathSlot }),
  ),
  'one-of-us': deed(end({ cause: 'madness' }), end({ cause: 'rupture' })),
};

describe.each(Object.keys(SURVIVAL_ACHIEVEMENTS))('%s', (id) => {
  const { earns, misses } = CASES[id](ACHIEVEMENTS[id].goal);

  it('is earned', () => {
    expect(progressAfter(earns).earned).toContain(id);
  });

  it('is just missed', () => {
    for (const scenes of misses) expect(progressAfter(scenes).earned).not.toContain(id);
  });
});
