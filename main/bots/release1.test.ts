import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { sample, samplesIn } from '@main/formats/testing/samples';
import { expect, test } from 'vitest';

test('every bot of release 1 is pinned with every commander', () => {
  expect(samplesIn('sim')).toHaveLength(7 * 4);
});

test.each(samplesIn('sim'))('prints %s byte for byte', (file) => {
  const pinned = readFileSync(sample('sim', file), 'utf8');
  const [bot, commander] = file.split('.');
  const seeds = JSON.parse(pinned).flatMap(({ seed }) => ['--seed', seed]);
  const args = [
    'scripts/sim.mjs',
    '--rules',
    '1',
    '--bot',
    bot,
    '--commander',
    commander,
    ...seeds,
    '--json',
  ];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe(pinned);
});
