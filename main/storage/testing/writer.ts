// Plays tiny runs on the data folder in argv until it is killed, printing a dot for each result that it has seen.
import { writeSync } from 'node:fs';
import { LiveRun } from '@main/app/session/liveRun';
import { readSave } from '../saves';
import { Storage } from '../storage';
import { newSave, ownerOf } from './botRun';

const SETUP = {
  rules: 1,
  mode: 'standard',
  seed: 'kill',
  commander: 'gunner',
  challenge: null,
  bonus: { money: 1e6, missiles: 0 },
};
const [folder, script] = process.argv.slice(2);
const commands = JSON.parse(script);

const storage = new Storage(folder);
if (storage.warning) throw new Error(storage.warning);
const owner = ownerOf(storage);

for (let saved = storage.read((db) => readSave(db, 'survival')); ; saved = null) {
  const done = saved?.tape.entries.length ?? 0;
  const run = new LiveRun('survival', saved ?? newSave(SETUP), owner);
  if (!saved) {
    run.save();
    writeSync(1, '.');
  }
  for (const command of commands.slice(done)) {
    run.command(command);
    writeSync(1, '.');
  }
}
