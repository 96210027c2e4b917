// The field and the enemies of a fight.
import type { Fight } from '@shared/content/descent/route';
import type { RoundBrief } from '@shared/view';
import type { Outcome } from '../../model/battle';
import type { Encounter } from '../../model/mode';
import { seededStream, type Play, type Ruled } from '../../model/play';
import { briefOf, duelOf } from '../duel';
import { lastTeamStanding } from '../outcomes';

export const fightBrief = ({ rules }: Ruled, round: number): RoundBrief =>
  briefOf(round, rules.rounds(1), { landscape: 'hills', walls: 'open', weather: null, scenery: [] });

export function encounterOf(run: Ruled, round: number, { enemies }: Fight): Encounter {
  const { rules, state } = run;
  const ground = rules.layOut(rules, fightBrief(run, round), seededStream(state.setup, 'terrain', round));
  const terms = {
    ...rules.rounds(1),
    enemyHealth: 50 + 10 * enemies.length,
    moneyMultiplier: 0,
    victoryBonus: 0,
  };
  return duelOf(rules, terms, 'easy', ground, 4);
}

export const fightOutcome = (play: Play): Outcome | null => lastTeamStanding(play);
