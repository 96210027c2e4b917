import { EVENT_IDS, EVENTS } from '@shared/content/descent/events';
import { RELIC_IDS, RELICS } from '@shared/content/descent/relics';
import { DESCENT } from '@shared/content/descent/tuning';
import { TRACK } from '@shared/content/madness';
import english from '@shared/messages/en.json';
import { describe, expect, test } from 'vitest';
import { advance, soothe } from '../../../madness/track';
import { onTheMap } from '../../../testing/descent';
import { canPartWith, prizesHeld } from '../prizes';
import { meetEvent, sceneOfEvent } from './events';

const SHOWING = { successes: 'success', elders: 'elder', tentacles: 'tentacle' };
/** With room to move both ways, and mad enough for the act's every choice. */
const MADNESS_BY_ACT = [7, 10, 17];
const KEEPSAKE = RELIC_IDS.filter((id) => canPartWith({ kind: 'relic', id })).slice(0, 1);

const at = (event, start) =>
  onTheMap({ act: EVENTS[event].acts[0], ...start }).enter((traveller) => {
    // What a relic gives as it is taken is the relic's business.
    traveller.setup.locked = RELIC_IDS.filter((id) => RELICS[id].gives);
    return sceneOfEvent(traveller, event);
  });
const offerOf = (game, id) => game.scene.offers.find((offer) => offer.id === id);
const nameOf = ({ kind, id }) => `${kind} ${id}`;

function ledgerOf({ player, descent, traveller, state }) {
  const faces = [...player.rig.faces.black, ...player.rig.faces.green].flat();
  return {
    money: player.money,
    nerve: player.nerve,
    madness: player.madness,
    hull: descent.hull,
    maxHull: descent.maxHull,
    held: prizesHeld(traveller).map(nameOf).sort(),
    sockets: player.rig.rack.reduce((total, { sockets }) => total + sockets - 1, 0),
    tentacles: faces.filter((face) => face === 'tentacle').length,
    successes: faces.filter((face) => face === 'success').length,
    levels: Object.fromEntries(state.seats[0].effects.map(({ id, level }) => [id, level])),
    enemies: descent.fight?.enemies ?? [],
  };
}

/** Writes a boon into the ledger as a player would read it. */
function enter(ledger, boon) {
  const { kind, amount, id } = boon;
  if (kind === 'madness')
    ledger.madness = amount > 0 ? advance(ledger.madness, amount).slot : soothe(ledger.madness, -amount);
  else if (amount) ledger[kind] += amount;
  else if (kind === 'socket') ledger.sockets++;
  else if (kind === 'recut') ledger.successes++;
  else if (kind === 'scar') ledger.tentacles++;
  else if (kind === 'ambush') ledger.enemies = boon.enemies;
  else if (kind === 'power') ledger.levels[id] = (ledger.levels[id] ?? 0) + 1;
  else if (kind === 'lose') {
    ledger.held = ledger.held.filter((name) => name !== nameOf(boon.prize));
    if (boon.prize.kind === 'relic') ledger.levels[boon.prize.id] = undefined;
  } else ledger.held = [...ledger.held, nameOf(boon)].sort();
  if (kind === 'relic') ledger.levels[id] = 1;
  if (kind === 'maxHull') ledger.hull += Math.max(0, amount);
}

/** Lays the dice so that they show just enough, or one too few. */
function roll(game, { symbol, needs }, wins) {
  const shown = wins ? needs : needs - 1;
  game.choose('black-3');
  game.descent.scenes[0].dice.forEach((die, place) => (die.face = place < shown ? SHOWING[symbol] : 'blank'));
  expect(game.scene).toMatchObject({ kind: 'throw', shown, wins });
  const { boons } = offerOf(game, 'accept');
  game.choose('accept');
  return boons;
}

/** Sockets go on the Basic Shot, and recuts on a blank. */
function finish(game) {
  while (['socket', 'recut'].includes(game.scene?.kind)) {
    const { dice } = game.view.descent;
    const onBlank = ([, { die, face }]) => dice[die].faces[face] === 'blank';
    game.choose(game.scene.kind === 'socket' ? 'basic' : Object.entries(game.scene.cuts).find(onBlank)[0]);
  }
}

describe.each(EVENT_IDS)('%s', (event) => {
  const { acts, choices } = EVENTS[event];
  const outcomes = choices.flatMap(({ id, trial }) =>
    (trial ? ['won', 'lost'] : ['done']).map((outcome) => [id, outcome]),
  );

  test.each(outcomes)('%s, %s: what was shown is what happens', (choice, outcome) => {
    const madness = MADNESS_BY_ACT[acts[0] - 1];
    const game = at(event, { madness, hull: 50, money: 1000, nerve: 2, relics: KEEPSAKE });
    // Level-ups are owed to the track, and not to the event.
    game.player.swirlsPaid = game.player.swirlsReached = 6;
    const words = english.events[event];
    const { price, boons } = offerOf(game, choice);
    const { label, trial } = game.scene.choices[choice];
    const promised = { ...ledgerOf(game), money: game.player.money - price };
    expect([game.scene.text, label]).toEqual([words.text, words[choice].label]);

    finish(game.choose(choice));
    const rolled = trial ? roll(game, trial, outcome === 'won') : [];
    const settled = { won: trial?.win, lost: trial?.lose, done: [] }[outcome];
    expect(game.scene).toMatchObject({ kind: 'aftermath', text: words[choice][outcome] });
    finish(game.choose('continue'));

    for (const boon of [...boons, ...rolled, ...settled]) enter(promised, boon);
    expect(ledgerOf(game)).toEqual(promised);
    expect(game.scene?.kind).toBe(promised.enemies.length > 0 ? undefined : 'map');
  });

  test.each([TRACK.firstSlot, TRACK.lastSlot])('one with nothing has a way on, at madness %i', (madness) => {
    const { offers } = at(event, { madness, hull: 1, money: 0, rack: {} }).scene;
    expect(offers.filter(({ refusal, fatal }) => !refusal && !fatal)).not.toEqual([]);
  });
});

test('the mad are offered what the sane are refused', () => {
  expect(at('the-ear', { madness: 16 }).refusal('choose', { option: 'answer' })).toContain('17');
  expect(at('the-ear', { madness: 17 }).choose('answer').scene.kind).toBe('aftermath');
});

test('no socket is sold to a rack that has no room for one', () => {
  const [event] = Object.entries(EVENTS).find(([, { choices }]) => choices.some(({ id }) => id === 'extras'));
  const game = at(event, { money: 1000 });
  for (const mount of game.player.rig.rack) mount.sockets = DESCENT.mostSockets;
  expect(game.refusal('choose', { option: 'extras' })).toMatch(/another socket/);
});

test('no event is met twice in a run, and a camp stands in once they are spent', () => {
  const game = onTheMap();
  const met = [];
  for (const act of [1, 2, 3]) {
    game.descent.act = act;
    for (let scene = meetEvent(game.traveller); scene.kind === 'event'; scene = meetEvent(game.traveller)) {
      expect(EVENTS[scene.event].acts).toContain(act);
      met.push(scene.event);
    }
  }
  expect(met.sort()).toEqual([...EVENT_IDS].sort());
});
