// Shop, duel, and again, until the player is lost. A round's ground comes from the seed and its number alone.
import { CRACKS } from '@shared/content/cracks';
import { FIRST_WALLED_ROUND } from '@shared/content/field';
import type { RoundBrief } from '@shared/view';
import { bodyOf } from '../artillery/battlefield';
import { ask } from '../model/effect';
import type { Encounter, Mode } from '../model/mode';
import { seededStream, type Ruled } from '../model/play';
import type { Ruleset } from '../model/ruleset';
import { pick } from '../random';
import { briefOf, duelOf, onePlayer, PLAYER } from './duel';
import { lastTeamStanding } from './outcomes';

function brief(run: Ruled, round: number): RoundBrief {
  const { rules, state } = run;
  const stream = seededStream(state.setup, 'setting', round);
  const landscape = pick(stream, rules.pools.landscapes);
  const walls = round < FIRST_WALLED_ROUND ? 'open' : pick(stream, rules.pools.walls);
  return briefOf(round, rules.rounds(round), {
    landscape,
    ...ask(run, null, 'setting', { walls, weather: null, scenery: [] }),
  });
}

/** Laying ground out is slow, and each round's is asked for twice: by its shop, and by its battle. */
let lastLaid: { rules: Ruleset; key: string; surface: number[]; starts: number[] } | undefined;

function groundOf({ rules, state }: Ruled, briefed: RoundBrief): ReturnType<Ruleset['layOut']> {
  const key = JSON.stringify([state.setup, briefed]);
  if (lastLaid?.rules !== rules || lastLaid.key !== key) {
    const { terrain, starts } = rules.layOut(
      rules,
      briefed,
      seededStream(state.setup, 'terrain', briefed.number),
    );
    lastLaid = { rules, key, surface: terrain.surface, starts };
  }
  return { terrain: { surface: lastLaid.surface.slice(), slabs: {} }, starts: lastLaid.starts };
}

function encounter(run: Ruled, round: number): Encounter {
  const { rules } = run;
  const briefed = brief(run, round);
  return {
    ...duelOf(rules, rules.rounds(round), briefed.tier, groundOf(run, briefed), CRACKS.openingRoots),
    buriedRows: round === 1 ? 0 : rules.tuning.buriedRows,
  };
}

export const SURVIVAL: Mode = {
  seats: onePlayer,
  effects: ({ challenge }) => (challenge ? [challenge] : []),
  brief,
  outcome: lastTeamStanding,
  next(run, after) {
    const { round, battle } = run.state;
    if (after.kind === 'shop') return { kind: 'battle', round, encounter: encounter(run, round) };
    if (after.kind !== 'battle') {
      const next = after.kind === 'tally' ? round + 1 : round;
      return { kind: 'shop', round: next, seat: PLAYER, ahead: encounter(run, next) };
    }
    const cause = battle && bodyOf(battle, PLAYER).lostTo;
    return cause ? { kind: 'ending', cause } : { kind: 'tally' };
  },
};
