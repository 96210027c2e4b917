import { overlaps } from '@renderer/game/room';
import { FIELD_WIDTH } from '@shared/content/field';
import { expect, it } from 'vitest';
import { placeNames, placeSpeech, sceneryOf } from './places';

const NAME = { width: 180, height: 46 };
const SPEECH = { width: 280, height: 70 };
const hullOf = ({ x, y }) => ({ x: x - 28, y: y - 54, width: 56, height: 54 });
const ground = (heightAt) =>
  sceneryOf({
    terrain: { surface: Array.from({ length: FIELD_WIDTH }, (_, x) => heightAt(x)) },
    objects: [],
  });

it('keeps the names of tanks that stand close on the field, and off the tanks and each other', () => {
  const tanks = [30, 100, 170, 800, 860, 1500, 1540, 1580].map((x, nth) => ({ x, y: 500 + (nth % 3) * 40 }));
  const names = placeNames(
    tanks.map((tank) => ({ ...tank, ...NAME })),
    [],
  );
  for (const name of names) {
    const others = [...names.filter((other) => other !== name), ...tanks.map(hullOf)];
    expect(others.filter((other) => overlaps(name, other))).toEqual([]);
    expect(name.x).toBeGreaterThanOrEqual(0);
    expect(name.x + name.width).toBeLessThanOrEqual(FIELD_WIDTH);
  }
});

it('lifts a name over the rim of a shallow pit, but keeps it by its tank in a deep one', () => {
  const footIn = (rim) => {
    const [name] = placeNames(
      [{ x: 800, y: 700, ...NAME }],
      ground((x) => (Math.abs(x - 800) < 50 ? 700 : rim)),
    );
    return name.y + name.height;
  };
  expect([footIn(610), footIn(400)]).toEqual([610, 640]);
});

it('lifts speech out of a pit, clear of the ground', () => {
  const speaker = { x: 800, y: 700 };
  const others = ground((x) => (Math.abs(x - 800) < 90 ? 700 : 450));
  const place = placeSpeech(speaker, 1, SPEECH, { tanks: [speaker], others });
  expect(place.y + place.height).toBeLessThanOrEqual(450);
});

it('leaves it unsaid where there is no room', () => {
  const speaker = { x: 800, y: 290 };
  const others = [{ x: 0, y: 0, width: FIELD_WIDTH, height: 230 }];
  expect(
    placeSpeech(speaker, 1, SPEECH, { tanks: [speaker], others: [...others, ...ground(() => 290)] }),
  ).toBeUndefined();
});
