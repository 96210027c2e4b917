import { WEAPON_IDS } from '@shared/content/weapons';
import { expect, test } from 'vitest';
import { SHELL_LOOKS } from './looks';

test.each(['shape', 'color'])('no two weapons share a %s', (part) => {
  expect(new Set(WEAPON_IDS.map((weapon) => SHELL_LOOKS[weapon][part])).size).toBe(WEAPON_IDS.length);
});
