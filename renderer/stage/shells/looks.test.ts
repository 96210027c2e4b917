import { expect, test } from 'vitest';
import { SHELL_LOOKS } from './looks';

test.each(['shape', 'color'])('no two shells share a %s', (part) => {
  const looks = Object.values(SHELL_LOOKS);
  expect(new Set(looks.map((look) => look[part])).size).toBe(looks.length);
});
