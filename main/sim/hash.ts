// Check values and seeds. They guard against accident, not against forgery.

const LANES = [0x2545f491, 0x6c8e9cf5, 0x3c6ef372, 0x7f4a7c15];

function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hashWord(text: string, lane: number): number {
  let word = lane;
  for (let index = 0; index < text.length; index++) {
    word = Math.imul(word ^ text.charCodeAt(index), 0x9e3779b1);
    word = (word << 13) | (word >>> 19);
  }
  return avalanche(word ^ text.length);
}

export const hashWords = (text: string): number[] => LANES.map((lane) => hashWord(text, lane));

/** Key order is left out, since saving and loading may change it. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function hashState(state: object): string {
  const text = JSON.stringify(state, sortKeys);
  return LANES.slice(0, 2)
    .map((lane) => (hashWord(text, lane) >>> 0).toString(16).padStart(8, '0'))
    .join('');
}
