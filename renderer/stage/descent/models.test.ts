import { readFileSync } from 'node:fs';
import { FORMS, POSES, STAGES } from '@shared/content/descent/forms';
import { expect, it } from 'vitest';
import { boxAround, traced } from './art/paths';
import { AT_REST } from './art/puppet';
import { flattened } from './art/svg';
import { MODELS, SET_PIECES } from './models';
import { PORTRAITS } from './portraits';

const COORDINATE = /(?<=[MLQC "])-?[\d.]+/g;
const stagesOf = (form) => STAGES[form.split('-')[0]] ?? [null];
const artOf = (puppet, mood) => puppet({ ...AT_REST, ...mood }).map(({ art }) => art);
/** Every two numbers must be a point, or the path cannot be moved or measured. */
const POINTS_ONLY = /^(?:[MLQC](?: ?-?[\d.]+(?:e-\d+)? -?[\d.]+(?:e-\d+)?)+Z?)*$/;

it.each(Object.keys(FORMS))('draws %s over the whole of its hull, and not far beyond', (form) => {
  const { halfWidth, height } = FORMS[form];
  for (const stage of stagesOf(form)) {
    const marks = MODELS[form].puppet({ ...AT_REST, stage, pivot: height - 6 }).flatMap(flattened);
    const [left, top, width, tall] = boxAround(
      marks.flatMap(({ path, light }) => (light === 'round' ? [] : traced(path))),
    );
    const reaches = [-left / halfWidth, (left + width) / halfWidth, -top / height];
    expect(Math.min(...reaches)).toBeGreaterThan(0.7);
    expect(Math.max(width / halfWidth / 2, -top / height)).toBeLessThan(3);
    expect(top + tall).toBeGreaterThan(-height * 0.15);
  }
});

it('makes no new art as things move, since each drawing is baked and kept', () => {
  const puppets = [
    ...Object.entries(MODELS).map(([form, { puppet }]) => [form, puppet]),
    ...Object.entries(SET_PIECES).map(([boss, { backcloth }]) => [boss, backcloth]),
  ];
  const drawings = new Set();
  const play = () => {
    for (const [name, puppet] of puppets)
      for (const stage of stagesOf(name))
        POSES.forEach((pose, step) => {
          for (const art of artOf(puppet, { stage, pose, time: step * 0.37, openness: step / 5 }))
            drawings.add(art);
        });
    return drawings.size;
  };
  expect(play()).toBe(play());
  expect([...drawings].filter((art) => art.length === 0)).toEqual([]);
  expect([...drawings].flat().filter(({ path }) => !POINTS_ONLY.test(path))).toEqual([]);
});

it.each(Object.entries(STAGES))('gives each stage of the %s its own look', (boss, stages) => {
  const { puppet } = MODELS[boss] ?? MODELS['choir-alto'];
  expect(new Set(stages.map((stage) => JSON.stringify(artOf(puppet, { stage })))).size).toBe(stages.length);
});

it.each([...PORTRAITS.keys()])('keeps the portrait of %s as `npm run portraits` writes it', (id) => {
  const [kept, drawn] = [readFileSync(`assets/descent/foes/${id}.svg`, 'utf8'), PORTRAITS.get(id)];
  expect(kept.replace(COORDINATE, '')).toBe(drawn.replace(COORDINATE, ''));
  // A sine's last bits differ between systems, and may round the other way.
  const wanted = drawn.match(COORDINATE);
  expect(kept.match(COORDINATE).filter((value, index) => Math.abs(value - wanted[index]) > 0.1)).toEqual([]);
});
