import { CHALLENGE_IDS } from '@shared/content/challenges';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { BUILD_IDS, RELIC_IDS, RELICS, STARTING_RELICS } from '@shared/content/descent/relics';
import { POWER_IDS } from '@shared/content/powers';
import { relicDescription, relicTally } from '@shared/words/relics';
import { expect, it } from 'vitest';
import { holding, passTurn } from '../../testing/relics';

const countOf = (field, value) => RELIC_IDS.filter((id) => RELICS[id][field] === value).length;

it('has the promised number of each rarity, and eight for each build', () => {
  expect(['common', 'uncommon', 'rare', 'boss'].map((rarity) => countOf('rarity', rarity))).toEqual([
    24, 16, 10, 10,
  ]);
  expect(BUILD_IDS.map((build) => countOf('build', build))).toEqual(BUILD_IDS.map(() => 8));
  expect(new Set(Object.values(STARTING_RELICS)).size).toBe(4);
});

it('shares no id with another effect, whose rule it would replace', () => {
  const ids = [...RELIC_IDS, ...POWER_IDS, ...CHALLENGE_IDS, ...DEPTH_IDS];
  expect(ids.filter((id, place) => ids.indexOf(id) !== place)).toEqual([]);
});

it('words every relic with its figures put in', () => {
  for (const id of RELIC_IDS) {
    expect(relicDescription(id), id).toMatch(/^[A-Z][^{}]*\.$/);
    expect(relicTally(id, 140), id).toMatch(/^[A-Z].* 140 /);
  }
});

it('shows what a relic has saved up, and the uses that it has left', () => {
  const game = holding(['metronome', 'starting-pistol', 'kite']);
  const counters = () => game.view.descent.relics.map(({ counter }) => counter);
  expect(counters()).toEqual([0, 1, null]);
  passTurn(game.hit());
  expect(counters()).toEqual([1, 0, null]);
});
