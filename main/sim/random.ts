import { sum } from '@shared/math';
import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { z } from 'zod';
import { hashWords } from './hash';

/** A generator's state as plain data, so that it is saved with the run. Each draw moves it on. */
export const streamSchema = z.array(z.int32()).length(4);
export type Stream = z.infer<typeof streamSchema>;

/** Letter case and outer spaces make no difference to a seed. */
export const foldSeed = (seed: string): string => seed.normalize('NFC').trim().toLowerCase();

export const createStream = (...names: (string | number)[]): Stream => hashWords(JSON.stringify(names));

function draw(stream: Stream, use: (generator: RandomGenerator) => number): number {
  const generator = xoroshiro128plusFromState(stream);
  const value = use(generator);
  generator.getState().forEach((word, index) => (stream[index] = word));
  return value;
}

/** Both ends are included. */
export const randomInt = (stream: Stream, low: number, high: number): number =>
  draw(stream, (generator) => uniformInt(generator, low, high));

export const randomBetween = (stream: Stream, low: number, high: number): number =>
  low + (high - low) * draw(stream, uniformFloat32);

export const chance = (stream: Stream, probability: number): boolean =>
  draw(stream, uniformFloat32) < probability;

export function pick<T>(stream: Stream, options: readonly T[]): T {
  if (options.length === 0) throw new RangeError('There is nothing to pick from.');
  return options[randomInt(stream, 0, options.length - 1)] as T;
}

/** Up to `count` of the options, none twice. */
export function drawWeighted<T>(
  stream: Stream,
  options: readonly T[],
  count: number,
  weightOf: (option: T) => number = () => 1,
): T[] {
  const left = options.slice();
  const drawn: T[] = [];
  while (drawn.length < count && left.length > 0) {
    let mark = randomBetween(stream, 0, sum(left.map(weightOf)));
    drawn.push(
      ...left.splice(
        left.findIndex((option) => (mark -= weightOf(option)) < 0),
        1,
      ),
    );
  }
  return drawn;
}

export const shuffled = <T>(stream: Stream, options: readonly T[]): T[] =>
  drawWeighted(stream, options, options.length);
