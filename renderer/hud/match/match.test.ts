// What is said of whole matches, played by bots.
import { lineUpFor, matchSetup, playMatchStep } from '@main/bots/versus/trial';
import { createRun, viewOf } from '@main/sim';
import { PRESETS } from '@shared/content/versus';
import { say } from '@shared/messages';
import english from '@shared/messages/en.json';
import { beforeAll, expect, it } from 'vitest';
import { speak } from '../news/narration';
import { drawLine } from './talk/lines';
import { remarkOn } from './talk/occasions';

/** Every event of a short match of three computers, with the view that follows it. */
function watch(preset) {
  const bots = ['novice', 'novice', 'novice'];
  const options = { ...PRESETS[preset], rounds: 1, health: 25 };
  const state = createRun(matchSetup('overheard', lineUpFor({ bots, options })));
  const [seen, brackets] = [[], {}];
  while (state.phase.kind !== 'gameOver') {
    const events = playMatchStep(state, bots, brackets);
    const view = events.length > 0 && viewOf(state, say);
    seen.push(...events.map((event) => ({ event, view })));
  }
  return seen;
}

let standard;
beforeAll(() => {
  standard = watch('standard');
});

const occasionsIn = (seen) => seen.flatMap(({ event, view }) => remarkOn(event, view, null)?.occasions ?? []);

it('narrates a match by name, and never as you and the enemy', () => {
  const heard = standard.map(({ event, view }) => speak(event, view, false)).join(' ');
  expect(heard).toMatch(/novice \d’s turn\..*novice \d is destroyed\..*novice \d wins the round\./);
  expect(heard).not.toMatch(/\b(you|your|enemy)\b/i);
});

it('has tanks talk of dice and cracks only where there are any', () => {
  expect(occasionsIn(standard)).toContain('eerie');
  const classic = occasionsIn(watch('classic'));
  expect(classic).toContain('firing');
  expect(classic.filter((occasion) => ['eerie', 'lucky', 'unlucky', 'raving'].includes(occasion))).toEqual(
    [],
  );
});

it.each([
  ['shell', 'basic', 'dying'],
  ['shell', 'nuke', 'diedNuked'],
  ['own-weapon', 'nuke', 'diedByOwnHand'],
  ['fall', 'basic', 'diedFalling'],
  ['madness', 'basic', 'diedMad'],
])('fits last words to a death by %s after a %s', (cause, weapon, occasion) => {
  const view = { battle: { tanks: [{ vital: true }] } };
  expect(remarkOn({ type: 'tankDestroyed', tank: 0, cause }, view, { weapon }).occasions).toEqual([occasion]);
});

it('says every line of an occasion before any is repeated', () => {
  const lines = Object.values(english.taunts.firing);
  expect(lines.map(() => drawLine('firing')).sort()).toEqual(lines.toSorted());
});
