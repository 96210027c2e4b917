import { expect, it } from 'vitest';
import { foremost } from './triggers';

it.each([
  [null, ['roll', 'walls'], 'roll'],
  [null, ['roll', 'brink'], 'brink'],
  ['rupture', ['roll'], 'rupture'],
  ['rupture', ['fall'], 'rupture'],
  ['rupture', ['dread'], 'dread'],
  ['seal', ['overload', 'roll'], 'overload'],
  [null, [], null],
])('with %s showing and %j due, the hint is %s', (shown, due, hint) => {
  expect(foremost(shown, due)).toBe(hint);
});
