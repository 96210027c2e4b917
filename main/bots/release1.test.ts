import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { sample, samplesIn } from '@main/formats/testing/samples';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { parseTask } from './options';

function pinnedOf(file) {
  const output = readFileSync(sample('sim', file), 'utf8');
  const [bot, commander] = file.split('.');
  const seeds = JSON.parse(output).flatMap(({ seed }) => ['--seed', seed]);
  return { output, args: ['--rules', '1', '--bot', bot, '--commander', commander, ...seeds, '--json'] };
}

/** Bundled, as the command is, but only once: a process for each sample would take three times as long. */
function bundledCommand() {
  const { outputFiles } = buildSync({
    entryPoints: ['main/bots/output.ts'],
    bundle: true,
    platform: 'node',
    write: false,
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['require', 'module'])(createRequire(import.meta.url), module);
  return module.exports;
}
const { outputOf } = bundledCommand();

test('every bot of release 1 is pinned with every commander', () => {
  expect(samplesIn('sim')).toHaveLength(7 * 4);
});

test.each(samplesIn('sim'))('gives %s byte for byte', (file) => {
  const { output, args } = pinnedOf(file);
  expect(`${outputOf(parseTask(args))}\n`).toBe(output);
});

test('the command prints just that', () => {
  const { output, args } = pinnedOf('regular.gunner.json');
  expect(execFileSync(process.execPath, ['scripts/sim.mjs', ...args], { encoding: 'utf8' })).toBe(output);
});
