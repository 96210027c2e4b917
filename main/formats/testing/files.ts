import { seal } from '../envelope';
import { pack } from '../packing';
import { packRecording, sealReplay, unpackReplay, unsealReplay } from '../replay';

export const decodeReplay = (bytes) => unpackReplay(unsealReplay(bytes));

export const encodeReplay = ({ result, recording }) => [...sealReplay({ result, ...packRecording(recording) })].join('');

export const sealed = (format, readable, body) => [...seal(format, readable, Buffer.isBuffer(body) ? body : pack(body))].join('');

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
