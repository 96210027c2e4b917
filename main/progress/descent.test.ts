import { ACHIEVEMENTS, FEATS } from '@shared/content/achievements';
import { DESCENT_ACHIEVEMENTS } from '@shared/content/achievements/descent';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { EVENT_IDS } from '@shared/content/descent/events';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS, RELICS, STARTING_RELICS } from '@shared/content/descent/relics';
import { describe, expect, it } from 'vitest';
import { emptyProgress, progressView } from '.';
import { destroyed, ENEMY, madness, progressAfter, scene, shot } from './testing/scenes';

/** The moment, as one of a Descent. */
function below({ event, view }, { descent, commander = 'gunner', ...setup } = {}) {
  return {
    event,
    view: {
      ...view,
      setup: { mode: 'descent', commander, descent: { kind: 'standard', depth: 0, ...setup } },
      battle: {
        ...view.battle,
        tanks: [...view.battle.tanks, view.battle.tanks[ENEMY], view.battle.tanks[ENEMY]],
      },
      descent: { relics: [], rack: [], dice: [{ faces: [] }], scene: null, fight: null, ...descent },
    },
  };
}

const FIGHT = {
  kind: 'fight',
  act: 1,
  won: true,
  enemies: [],
  exchanges: 9,
  hullLost: 9,
  hull: 50,
  goalMet: false,
};
const fought = (fight) => below(scene({ type: 'fightEnded', fight: { ...FIGHT, ...fight } }));
const boss = (fight) => fought({ kind: 'boss', ...fight });
const held = (ids) => ids.map((id) => ({ id }));
function ended(result = {}, setup = {}) {
  const descent = {
    ending: 'dawn',
    relics: held(RELIC_IDS),
    fights: [{ rolls: 2, blackRolls: 1 }],
    ...result,
  };
  return below(
    scene({ type: 'runEnded', result: { cause: descent.ending ? 'won' : 'shell', stats: {}, descent } }),
    setup,
  );
}
const chose = (descent, topic = 'reward') => below(scene({ type: 'chose', topic }), { descent });
const times = (count, moment) => Array(count).fill(moment);
const beating = (ids) => (count) => ids.slice(0, count).map((id) => fought({ enemies: [id] }));
const GAMBLERS = RELIC_IDS.filter((id) => RELICS[id].build === 'gambler');

/** Each gives the moments that reach `count` of the goal. Those of a deed give a near miss for 0. */
const CASES = {
  'the-way-down': (count) => [boss({ won: count > 0 })],
  'under-the-roof': (count) => [boss({ act: 1 + count })],
  'rock-bottom': (count) => [ended({ ending: count ? 'vigil' : null })],
  'first-light': (count) => [ended({ ending: count ? 'dawn' : 'vigil' })],
  'night-watch': (count) => [ended({ ending: count ? 'vigil' : 'communion' })],
  'welcome-home': (count) => [ended({ ending: count ? 'communion' : 'dawn' })],
  'halfway-house': (depth) => [ended({}, { depth }), ended({ ending: null }, { depth: 9 })],
  'no-further': (depth) => [ended({}, { depth })],
  'full-crew': (count) => [
    ended(),
    ...COMMANDER_IDS.slice(0, count).map((commander) => ended({}, { commander })),
  ],
  commuter: (count) => [...times(count, ended()), ended({ ending: null })],
  'field-guide': beating(FOE_IDS),
  'rogues-gallery': beating(RIVAL_IDS),
  'giant-killer': (count) => [...beating(BOSS_IDS)(count), fought({ enemies: BOSS_IDS, won: false })],
  'well-travelled': (count) =>
    EVENT_IDS.slice(0, count).map((event) => chose({ scene: { kind: 'event', event, offers: [] } })),
  antiquarian: (count) =>
    RELIC_IDS.slice(0, count).map((id) => chose({ scene: { offers: [{ boons: [{ kind: 'relic', id }] }] } })),
  magpie: (count) => [chose({ relics: held(RELIC_IDS.slice(0, count)) })],
  'one-track-mind': (count) => [chose({ relics: held([...GAMBLERS.slice(0, count), 'spare-plate']) })],
  'fully-loaded': (count) => [
    below(shot({ killed: true }), {
      descent: { rack: [{ weapon: 'basic', mods: MOD_IDS.slice(0, count) }] },
    }),
  ],
  overkill: (damage) => [below(shot({ damage })), shot({ damage: 999 })],
  'clean-sweep': (count) => [below(shot({ destroyed: [2, 1, 3, 4].slice(0, count + 1) }))],
  'not-a-scratch': (count) => [boss({ hullLost: 1 - count }), fought({ hullLost: 0 })],
  'short-work': (count) => [boss({ exchanges: FEATS.blitzExchanges + 1 - count })],
  'after-you': (count) => [below(destroyed(count, 'madness'))],
  showboat: (count) => times(count, below(scene({ type: 'featDone' }))),
  'extra-credit': (count) => [...times(count, fought({ goalMet: true })), fought()],
  'lucky-devil': (count) =>
    [...times(count, true), false].map((won) =>
      chose({ scene: { kind: 'aftermath', won, offers: [] } }, 'throw'),
    ),
  lapidary: (count) => [
    chose({ dice: [{ faces: [...times(count, 'success-elder'), 'blank'].slice(0, 6) }] }),
  ],
  'running-on-fumes': (count) => [boss({ hull: FEATS.fumesHull + 1 - count })],
  'travelling-light': (count) => [
    ended({ relics: held(RELIC_IDS.slice(0, FEATS.asceticRelics + 1 - count)) }),
  ],
  'never-blinked': (count) => [ended({ fights: [{ rolls: 3, blackRolls: 2 + count }] })],
};

it.each(Object.keys(DESCENT_ACHIEVEMENTS))('%s is earned at its goal, and not just short of it', (id) => {
  const { goal } = ACHIEVEMENTS[id];
  expect(progressAfter(CASES[id](goal)).earned).toContain(id);
  expect(progressAfter(CASES[id](goal - 1)).earned).not.toContain(id);
});

describe('a Descent', () => {
  const viewAfter = (moments) => progressView(progressAfter(moments)).descent;

  it('opens the next Depth, for that commander alone, and never closes one', () => {
    const { depths } = viewAfter([
      ended({}, { commander: 'warden', depth: 3 }),
      ended({}, { commander: 'warden' }),
    ]);
    expect(depths).toEqual({ gunner: 0, occultist: 0, seismologist: 0, warden: 4 });
    expect(viewAfter([ended({}, { depth: 10 })]).depths.gunner).toBe(10);
  });

  it('from a typed seed fills the Codex, and earns and opens nothing', () => {
    const progress = progressAfter([ended({}, { kind: 'seeded', descent: { relics: held(['kite']) } })]);
    expect([progress.earned, progress.descent]).toEqual([
      [],
      { depths: {}, beaten: [], met: ['relic:kite'] },
    ]);
  });

  it('can unlock a commander, but not by a rival’s madness, and earns nothing for surviving', () => {
    const slipping = (seat) => {
      const { event, view } = below(madness(1, 9));
      return { event: { ...event, seat }, view: { ...view, player: { ...view.player, seat: 0 } } };
    };
    expect(progressAfter([slipping(0)]).earned).toEqual(['the-eye-opens']);
    expect(progressAfter([slipping(1), below(scene({ type: 'roundStarted', round: 15 }))]).earned).toEqual(
      [],
    );
  });

  it('starts with a third of the relics and mods locked, and none of them a commander’s own', () => {
    const { locked } = progressView(emptyProgress()).descent;
    const lockedOf = (ids) => ids.filter((id) => locked.includes(id)).length;
    expect([RELIC_IDS, MOD_IDS, Object.values(STARTING_RELICS)].map(lockedOf)).toEqual([20, 4, 0]);
    expect(viewAfter([boss()]).locked).toEqual(
      locked.filter((id) => !['twin-barrel', 'full-spread'].includes(id)),
    );
  });
});
