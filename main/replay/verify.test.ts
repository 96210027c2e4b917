import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '@main/bots';
import { encodeReplay } from '@main/formats/testing/files';
import { applyCommand, createRun, isWaiting, tick, viewOf } from '@main/sim';
import { setupOf, tempFolder } from '@main/storage/testing/samples';
import { expect, it } from 'vitest';
import { verifyReplayFile } from '.';
import { blankTape, recordCommand, recordOutcome } from './recording';

/** Two shots, and then the player gives up. */
function record() {
  const state = createRun(setupOf('семя 🌋'));
  const bot = createBot('regular', 'verify');
  const tape = blankTape(state.setup.rules);
  while (state.phase.kind !== 'gameOver') {
    let events;
    if (isWaiting(state)) {
      const command = viewOf(state).stats.shotsFired < 2 ? bot.decide(viewOf(state)) : { type: 'abandon' };
      recordCommand(tape, state.tick, command);
      events = applyCommand(state, command).events;
    } else {
      events = tick(state);
    }
    recordOutcome(tape, events, state, viewOf(state));
  }
  return { result: state.phase.result, recording: tape };
}

const honest = record();

function verifyEdited(edit) {
  const replay = structuredClone(honest);
  edit(replay, replay.recording.entries);
  const path = join(tempFolder(), 'renamed.txt');
  writeFileSync(path, encodeReplay(replay), 'latin1');
  return verifyReplayFile(path);
}

const firing = (entries) => entries.find(({ command }) => command?.type === 'fire');

it('confirms an honest replay, and states its score and seed', () => {
  const { roundsSurvived, totalDamageDealt } = honest.result.stats;
  expect(verifyEdited(() => undefined)).toEqual({
    verdict: 'confirmed',
    message: `Confirmed: round ${roundsSurvived} with ${totalDamageDealt} damage (standard, seed "семя 🌋", gunner).`,
  });
});

it.each([
  ['a raised score', ({ result }) => result.stats.totalDamageDealt++, 'played again it reaches'],
  ['another cause of death', ({ result }) => (result.cause = 'madness'), 'other statistics'],
  ['another seed', ({ result }) => (result.setup.seed = 'other'), 'but in round 1'],
  ['another aim', (_, entries) => (firing(entries).command.angle /= 2), 'in round 1'],
  ['a changed check value', (_, entries) => (entries.at(-1).check = '0'), 'check value'],
  ['a weapon never bought', (_, entries) => (firing(entries).command.weapon = 'nuke'), 'refuse its "fire"'],
  ['a command moved in time', (_, entries) => firing(entries).tick++, 'out of step'],
  ['no ending', (_, entries) => entries.splice(-2), 'stops before'],
])('refutes a replay with %s', (_name, edit, why) => {
  expect(verifyEdited(edit)).toEqual({ verdict: 'refuted', message: expect.stringContaining(why) });
});

it('neither confirms nor refutes a replay made under other rules', () => {
  const later = ({ result, recording }, entries) => {
    result.setup.rules = recording.rules = 99;
    firing(entries).command = { type: 'sing' };
  };
  expect(verifyEdited(later)).toEqual({
    verdict: 'unverifiable',
    message: expect.stringContaining('version 99'),
  });
  expect(verifyEdited(({ recording }) => (recording.rules = null)).verdict).toBe('unverifiable');
});

it.each([
  [
    'a seed of three million characters',
    ({ result }) => (result.setup.seed = 'x'.repeat(3e6)),
    '"result.setup.seed" is over its limit',
  ],
  ['one tick over 12 hours', (_, entries) => (entries.at(-1).tick = 12 * 3600 * 60 + 1), 'too long'],
  [
    'a million empty entries',
    ({ recording }) => (recording.entries = Array(1e6).fill({})),
    '"data.entries.0.tick"',
  ],
])('refuses %s', (_name, edit, why) => {
  expect(verifyEdited(edit)).toEqual({ verdict: 'unreadable', message: expect.stringContaining(why) });
});

it('names a field that has been edited into nonsense', () => {
  expect(verifyEdited(({ result }) => (result.setup.commander = 'Gunner'))).toEqual({
    verdict: 'unreadable',
    message: expect.stringContaining('"result.setup.commander"'),
  });
});

it('explains a path that is no file', () => {
  const folder = tempFolder();
  expect(verifyReplayFile(folder)).toEqual({ verdict: 'unreadable', message: `${folder} is not a file.` });
  expect(verifyReplayFile(join(folder, 'missing')).message).toContain('does not exist');
});
