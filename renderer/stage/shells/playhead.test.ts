import { FIELD_WIDTH, TICKS_PER_SECOND } from '@shared/content/field';
import { describe, expect, test } from 'vitest';
import { hash } from '../paint/curves';
import { Playhead } from './playhead';
import { positionAt } from './track';

/** Two seconds of ticks, sent 60 times a second and each up to 6 ms late, as a display at `hertz` shows them. */
function watch(hertz, speed, expectedSpeed = speed) {
  const playhead = new Playhead();
  const pushes = Array.from({ length: 125 }, (_, push) => ({
    tick: Math.floor(push * speed),
    at: push / 60 + hash(push) * 0.006,
  }));
  let latest = 0;
  return Array.from({ length: hertz * 2 }, (_, frame) => {
    const now = frame / hertz + 0.004;
    while (pushes[0].at <= now) {
      const { tick, at } = pushes.shift();
      playhead.observe((latest = tick), at);
    }
    return { now, latest, shown: playhead.advance(now, expectedSpeed) };
  });
}

function expectSmooth(frames, hertz, speed) {
  const rate = TICKS_PER_SECOND * speed;
  frames.forEach(({ now, latest, shown }, frame) => {
    expect(shown).toBeLessThanOrEqual(latest);
    if (now < 0.8) return;
    const stride = (shown - frames[frame - 1].shown) / (rate / hertz);
    expect(stride).toBeGreaterThan(0.85);
    expect(stride).toBeLessThan(1.15);
    expect(now - shown / rate).toBeLessThan(0.06);
  });
}

describe.each([30, 60, 75, 144, 240])('at %i Hz', (hertz) => {
  test.each([0.5, 1, 1.5, 2, 3, 8])('speed %f moves evenly, just behind the rules', (speed) => {
    expectSmooth(watch(hertz, speed), hertz, speed);
  });

  test('hurrying is followed though nobody announces it', () => {
    expectSmooth(watch(hertz, 4, 1), hertz, 4);
  });
});

test('it comes to rest on the last tick, and a stall brings no burst', () => {
  const playhead = new Playhead();
  for (let tick = 0; tick <= 30; tick++) playhead.observe(tick, tick / 60);
  expect(playhead.advance(1, 1)).toBe(30);
  playhead.observe(31, 11);
  expect(playhead.advance(11.001, 1)).toBeLessThanOrEqual(31);
  expect(playhead.pace(11.001, 1)).toBe(1);
});

describe('a track', () => {
  const track = [
    { tick: 10, x: FIELD_WIDTH - 50, y: 100 },
    { tick: 14, x: FIELD_WIDTH - 10, y: 140 },
    { tick: 15, x: 2, y: 150 },
  ];

  test('is followed between fixes that are several ticks apart', () => {
    expect(positionAt(track, 11)).toEqual({ x: FIELD_WIDTH - 40, y: 110 });
  });

  test('is held at its ends', () => {
    expect(positionAt(track, 3)).toBe(track[0]);
    expect(positionAt(track, 99)).toBe(track[2]);
  });

  test('does not sweep the field when it wraps', () => {
    expect(positionAt(track, 14.5)).toBe(track[1]);
  });
});
