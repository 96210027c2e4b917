import { standardSetup } from '@main/bots';
import { FIELD_WIDTH } from '@shared/content/field';
import { sum } from '@shared/math';
import { RULESET_IDS } from '@shared/content/modes';
import { PREVIEW_STRIDE } from '@shared/view';
import { expect, test } from 'vitest';
import { applyCommand, createRun, viewOf, type RunState } from '..';
import { kitOf } from '../model/play';
import type { Kit } from '../model/seat';

function shopOf(state: RunState) {
  const { phase } = viewOf(state);
  return phase.kind === 'shop' ? phase : expect.unreachable();
}

interface Outlook {
  kit?: Partial<Kit>;
  wind?: number;
  ground?: (x: number) => number;
}

/** With the player at 200 and the enemy at 1200. */
function suggestedFor({ kit, wind = 0, ground = () => 600 }: Outlook) {
  const state = createRun(standardSetup('advice'));
  Object.assign(kitOf(state, 0), { money: 3500 }, kit);
  Object.assign(state.phase, {
    preview: {
      surface: Array.from({ length: FIELD_WIDTH / PREVIEW_STRIDE }, (_, column) =>
        ground(column * PREVIEW_STRIDE),
      ),
      tanks: [200, 1200].map((x, team) => ({ x, y: ground(x), team })),
      wind,
    },
  });
  return shopOf(state).suggestions.map(({ ware }) => ware);
}

test.each(RULESET_IDS)(
  'on ruleset %i, all that is suggested can be bought together, and buying changes none of it',
  (rules) => {
    for (const money of [800, 1500, 4000, 20_000]) {
      const state = createRun(standardSetup(`advice ${money}`, 'gunner', rules));
      kitOf(state, 0).money = money;
      const { suggestions } = shopOf(state);
      expect(suggestions.length).toBeGreaterThan(0);
      expect(sum(suggestions.map(({ ware }) => Number(applyCommand(state, { type: 'buy', ware }).ok)))).toBe(
        suggestions.length,
      );
      expect(shopOf(state).suggestions).toEqual(suggestions);
    }
  },
);

test.each<[string, Outlook]>([
  ['siege-shell', { wind: -8 }],
  ['roller', { ground: (x) => (Math.abs(x - 1200) < 60 ? 650 : 600) }],
  ['beam', { ground: (x) => (Math.abs(x - 700) < 60 ? 400 : 600) }],
  ['shaft', { ground: (x) => (x > 1000 ? 380 : 600) }],
  ['sedative', { kit: { madness: 17 } }],
])('%s is suggested only where it is called for', (ware, outlook) => {
  expect(suggestedFor(outlook)).toContain(ware);
  expect(suggestedFor({})).not.toContain(ware);
});

test('what is already in stock is not suggested', () => {
  expect(suggestedFor({})).toContain('shield');
  expect(suggestedFor({ kit: { stock: { shield: 1 } } })).not.toContain('shield');
});
