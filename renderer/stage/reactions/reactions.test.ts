import { expect, it, vi } from 'vitest';
import { react } from './reactions';
import { shockRing } from '../effects/shapes';

vi.mock('../effects/shapes');
// Pixi needs a browser, and nothing here is drawn.
vi.mock('pixi.js', () => ({}));

it('draws a Quake’s rings as far as that shot reached', () => {
  const effects = { look: { loadout: {} }, camera: { shake: () => {} }, after: (_, start) => start() };
  const view = { player: { tank: 0 }, battle: {} };
  const blast = { type: 'blast', weapon: 'quake', owner: 0, at: { x: 0, y: 0 }, radius: 20, reach: 333 };
  react({ effects }, blast, view, view);
  expect(new Set(shockRing.mock.calls.map(([, , radius]) => radius))).toEqual(new Set([333]));
});
