// The formats bound every number and list. Honest play under the newest rules must stay inside them.
import { packEntry, packSnapshot, SAVE_VERSION, unpackSnapshot, unpackTape } from '@main/formats/save';
import { applyCommand, isWaiting, tick, viewOf } from '@main/sim';
import { shop } from '@main/sim/testing/scenes';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { WEAPON_IDS } from '@shared/content/weapons';
import { expect, it } from 'vitest';
import { blankTape, recordOutcome } from './recording';

const LATE_ROUND = 12;
const TURN_BASED = CHALLENGE_IDS.filter((challenge) => challenge !== 'real-time');

function expectToSurviveSaving(state, tape) {
  const save = {
    version: SAVE_VERSION,
    data: packSnapshot({ board: null, fixedSeed: false, state }, tape),
    entries: tape.entries.map(packEntry),
  };
  const snapshot = unpackSnapshot(save);
  const asStored = (value) => JSON.parse(JSON.stringify(value));
  expect(snapshot.state).toEqual(asStored(state));
  expect(unpackTape(save, snapshot.tape)).toEqual(asStored(tape));
}

it.each(WEAPON_IDS.map((weapon, index) => [weapon, TURN_BASED[index % TURN_BASED.length]]))(
  'saves and records a shot of %s in the challenge %s',
  (weapon, challenge) => {
    const { state } = shop({ seed: weapon, challenge, round: LATE_ROUND, stock: { [weapon]: 1 } });
    const tape = blankTape(state.setup.rules);
    const note = (events) => {
      if (events.length === 0) return;
      recordOutcome(tape, events, state, viewOf(state));
      if (events.some(({ type }) => type === 'shotResolved')) expectToSurviveSaving(state, tape);
    };
    const give = (command) => {
      const outcome = applyCommand(state, command);
      expect(outcome.reason).toBeUndefined();
      note(outcome.events);
      expectToSurviveSaving(state, tape);
      while (!isWaiting(state)) note(tick(state));
    };
    give({ type: 'startRound' });
    if (viewOf(state).player.weapons.find((slot) => slot.weapon === weapon).refusal)
      give({ type: 'roll', black: 3 });
    give({ type: 'fire', weapon, angle: 70, power: 60 });
  },
);
