import type { Outcome } from '../model/battle';
import { isStanding, type Play } from '../model/play';

/** A battle is won by the last team that stands, and is not played on once no one in it takes commands. */
export function lastTeamStanding({ state, battle }: Play): Outcome | null {
  const standing = state.seats.filter((_, seat) => isStanding(battle, seat));
  const [first] = standing;
  if (standing.every(({ team }) => team === first?.team)) return { winner: first?.team ?? null };
  return standing.some(({ pilot }) => pilot.kind === 'commands') ? null : { winner: null };
}
