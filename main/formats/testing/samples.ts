import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const sample = (...path) => join(import.meta.dirname, 'release-1', ...path);
export const samplesIn = (folder) => readdirSync(sample(folder));
export const unpackSample = (...path) => JSON.parse(gunzipSync(readFileSync(sample(...path))).toString());
