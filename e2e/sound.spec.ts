// The sound engine, recorded offline in real Electron. Levels are in decibels below full scale.
import { MOST_VOICES } from '@renderer/audio/effects/voices';
import { THEMES } from '@renderer/audio/music/themes';
import { difference, levelBetween } from '@renderer/audio/testing/measure';
import {
  blast,
  EFFECTS,
  fired,
  flight,
  FULL_VOLUME,
  fuse,
  itemUsed,
  music,
  once,
  PILE_UP,
  START,
  WORST_MOMENT,
} from '@renderer/audio/testing/scripts';
import { ITEM_IDS } from '@shared/content/items';
import { HAZARDS, WEAPON_IDS } from '@shared/content/weapons';
import { minBy } from '@shared/math';
import { openStudio } from './sound/testing/openStudio';
import { expect, test } from './support';

const AUDIBLE = -42;
const STARTLING = -13;
const SILENT = -80;
const MOST_SOURCES_IN_A_VOICE = 10;

// In one worker, so that one studio serves them all.
test.describe.configure({ mode: 'default' });

let studio;
test.beforeAll(async () => (studio = await openStudio()));
test.afterAll(() => studio.close());

/** The level of each 50 ms between two times. */
const between = ({ envelope }, from, to) => envelope.slice(Math.ceil(from * 20), Math.floor(to * 20));

test('every effect is audible', async () => {
  for (const [name, script] of Object.entries(EFFECTS))
    expect.soft((await studio.record(1, script)).loudest, name).toBeGreaterThan(AUDIBLE);
});

const FAMILIES = [
  ['each weapon can be told from the rest by its firing', WEAPON_IDS, fired],
  [
    'each weapon and hazard can be told from the rest by its blast',
    [...WEAPON_IDS, ...Object.keys(HAZARDS)],
    blast,
  ],
  ['each item can be told from the rest', ITEM_IDS, itemUsed],
];
for (const [title, ids, eventOf] of FAMILIES) {
  test(title, async () => {
    const recordAll = async (seed) => {
      const takes = {};
      for (const id of ids) takes[id] = await studio.record(1.25, once(eventOf(id)), { seed });
      return takes;
    };
    const [known, heard] = [await recordAll(1), await recordAll(987_654_321)];
    for (const id of ids) {
      expect.soft(heard[id].loudest, id).toBeGreaterThan(AUDIBLE);
      expect.soft(heard[id].loudest, id).toBeLessThan(STARTLING);
      expect.soft(minBy(ids, (guess) => difference(heard[id], known[guess]))).toBe(id);
    }
  });
}

test('a blast comes from its side of the field', async () => {
  expect((await studio.record(1, once(blast('basic', 100)))).balance).toBeLessThan(-6);
  expect((await studio.record(1, once(blast('basic', 1500)))).balance).toBeGreaterThan(6);
});

test('a falling shell whistles down, and stops when it lands', async () => {
  const take = await studio.record(4, flight('flying'));
  const pitchAt = (column) => take.spectrogram[column].indexOf(Math.max(...take.spectrogram[column]));
  expect(pitchAt(68)).toBeLessThan(pitchAt(20) - 3);
  expect(take.envelope.at(-1)).toBeLessThan(SILENT);
});

test('200 cells burn as one unbroken fuse, on a few sources', async () => {
  const take = await studio.record(2.5, fuse(200));
  expect(Math.min(...between(take, START + 0.1, START + 2))).toBeGreaterThan(take.loudest - 12);
  expect(take.sources.started).toBeLessThan(120);
  expect(take.sources.atOnce).toBeLessThan(16);
});

test('nothing clips at full volume, even with every sound at once', async () => {
  for (const script of [WORST_MOMENT, PILE_UP]) {
    const take = await studio.record(3, script, { volumes: FULL_VOLUME });
    expect(take.loudest).toBeGreaterThan(-16);
    expect(take.peak).toBeLessThan(-1);
    expect(take.sources.atOnce).toBeLessThan(MOST_VOICES * MOST_SOURCES_IN_A_VOICE);
  }
});

test('a change of scene cuts a long blast short', async () => {
  const lateLevel = async (...more) =>
    (await studio.record(2.5, [...once(blast('nuke')), ...more])).envelope.at(-1);
  expect(await lateLevel()).toBeGreaterThan(AUDIBLE);
  expect(await lateLevel({ at: 1, cut: true })).toBeLessThan(SILENT);
});

test('each volume acts at once, and on its own part', async () => {
  const levelAfter = async (script, slider) => {
    const turnDown = { at: 1, volumes: { ...FULL_VOLUME, [slider]: 0 } };
    const take = await studio.record(1.5, [...script, turnDown], { volumes: FULL_VOLUME });
    return { before: Math.max(...between(take, 0.7, 1)), after: Math.max(...between(take, 1.25, 1.5)) };
  };
  const parts = { musicVolume: music('ranging'), effectsVolume: once(blast('nuke')) };
  for (const [part, script] of Object.entries(parts)) {
    for (const slider of Object.keys(FULL_VOLUME)) {
      const { before, after } = await levelAfter(script, slider);
      // The reverb is still dying away, so a part that is turned off is not yet silent.
      expect.soft(after < before - 12, `${slider} on ${part}`).toBe([part, 'masterVolume'].includes(slider));
    }
  }
});

test('every theme plays steadily, in the middle, and well under a blast', async () => {
  const { loudest } = await studio.record(1, once(blast('basic')));
  for (const theme of Object.keys(THEMES)) {
    const take = await studio.record(6, music(theme));
    expect.soft(take.average, theme).toBeGreaterThan(-34);
    expect.soft(take.average, theme).toBeLessThan(loudest - 5);
    expect.soft(Math.min(...between(take, 0.5, 6)), theme).toBeGreaterThan(-45);
    expect.soft(Math.abs(take.balance), theme).toBeLessThan(2);
  }
});

test('the music drives harder under pressure, and turns strange with madness', async () => {
  const record = (pressure, madness, seed) => studio.record(8, music('ranging', pressure, madness), { seed });
  const [calm, calmAgain] = [await record(0, 0, 1), await record(0, 0, 987_654_321)];
  const [pressed, overloaded, mad] = [await record(0.5, 0, 1), await record(1, 0, 1), await record(0, 1, 1)];

  const treble = (take) => levelBetween(take, 2000, 16_000);
  expect(treble(pressed)).toBeGreaterThan(treble(calm) + 2);
  expect(treble(overloaded)).toBeGreaterThan(treble(pressed) + 2);
  expect(difference(calm, mad)).toBeGreaterThan(2 * difference(calm, calmAgain));
});

test('the music stops when asked, and comes back', async () => {
  const take = await studio.record(5, [
    ...music('title'),
    { at: 1, mood: null },
    { ...music('title')[0], at: 4 },
  ]);
  expect(Math.max(...between(take, 3.5, 4))).toBeLessThan(SILENT);
  expect(take.envelope.at(-1)).toBeGreaterThan(AUDIBLE);
});
