import { gzipSync } from 'node:zlib';
import { seal } from '../envelope';
import { pack } from '../packing';
import { packRecording, REPLAY_FORMAT, sealReplay, unpackReplay, unsealReplay } from '../replay';

export const decodeReplay = (bytes) => unpackReplay(unsealReplay(bytes));

export const encodeReplay = ({ result, recording }) =>
  [...sealReplay({ result, ...packRecording(recording) })].join('');

export const sealed = (format, readable, body) =>
  [...seal(format, readable, Buffer.isBuffer(body) ? body : pack(body))].join('');

/** A replay whose entries are `count` copies of some JSON text. */
export function replayRepeating(result, entries, count) {
  const body = `{"rules":${result.setup.rules},"entries":[${Array(count).fill(entries).join()}]}`;
  return sealed(REPLAY_FORMAT, { result }, gzipSync(body));
}

const DITHERING = ['buy', 'undoBuy']
  .map((type) => JSON.stringify({ tick: 0, command: { type, ware: 'missile' } }))
  .join();

/** A million commands, which take many seconds to check. The run must start in a shop. */
export const slowReplay = (result) => replayRepeating(result, DITHERING, 500_000);

/** Puts `value` somewhere in `root`, found by taking the n-th key at each level. */
export function plant(root, route, value) {
  let holder = root;
  for (const [depth, choice] of route.entries()) {
    const keys = Object.keys(holder);
    const key = keys[choice % keys.length];
    if (depth === route.length - 1 || typeof holder[key] !== 'object' || !holder[key]) {
      holder[key] = value;
      return;
    }
    holder = holder[key];
  }
}
