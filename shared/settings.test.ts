import { expect, it } from 'vitest';
import { ACTIONS, DEFAULT_KEYS } from './content/controls';
import { settingsSchema } from './settings';

it('gives an action that older bindings lack a key of its own, and moves none of theirs', () => {
  const older = { powerUp: DEFAULT_KEYS.weapons, pause: 'KeyP' };
  const keys = settingsSchema.shape.keys.parse(older);
  expect(keys).toMatchObject({ ...older, arrange: DEFAULT_KEYS.arrange });
  expect(new Set(Object.values(keys)).size).toBe(ACTIONS.length);
});
