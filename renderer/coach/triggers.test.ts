import { skirmish } from '@main/sim/testing/descent';
import { expect, it } from 'vitest';
import { foremost, hintsForView, holdsIn } from './triggers';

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

it('teaches the Descent’s own rules there, in place of those of Survival that are untrue', () => {
  const due = ({ view }) => hintsForView(view).filter((id) => holdsIn(view, id));
  const fight = skirmish({ enemies: ['mortar', 'lobber'], goal: 'swift', madness: 19, hull: 60 });
  expect(due(fight)).toEqual(expect.arrayContaining(['intents', 'hull', 'targets', 'goal', 'greenFollows']));
  expect(due(fight)).not.toContain('greenDie');
  const aiming = due(fight.roll('success'));
  expect(aiming).toEqual(expect.arrayContaining(['ring', 'rack']));
  expect(aiming.filter((id) => ['nuke', 'weapons'].includes(id))).toEqual([]);
});
