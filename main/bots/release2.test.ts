// A seed's outcome holds within ruleset 2. See main/formats/testing/release-2.
import { execFileSync } from 'node:child_process';
import { samplesOfRelease } from '@main/formats/testing/samples';
import { expect, test } from 'vitest';

test.each(samplesOfRelease(2).unpackSample('sim.json.gz'))(
  'sim $flags prints what it did',
  ({ flags, output }) => {
    const args = ['scripts/sim.mjs', '--rules', '2', ...flags.split(' '), '--json'];
    expect(JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))).toMatchObject(output);
  },
);
