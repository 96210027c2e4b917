import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export function samplesOfRelease(release) {
  const sample = (...path) => join(import.meta.dirname, `release-${release}`, ...path);
  return {
    sample,
    samplesIn: (folder) => readdirSync(sample(folder)),
    unpackSample: (...path) => JSON.parse(gunzipSync(readFileSync(sample(...path))).toString()),
  };
}

export const { sample, samplesIn, unpackSample } = samplesOfRelease(1);
