// A person who is out may plant one crack's root in each exchange.
import { cellCentre, TINTS } from '@shared/content/cracks';
import { minBy } from '@shared/math';
import { message, type Objection } from '@shared/messages/message';
import { plantCrack, rootPlaces } from '../../cracks/roots';
import { playOf, waitFor, type Play, type Run } from '../../model/play';
import { pick } from '../../random';
import { proceed } from '../../run/agenda';
import { isAnyPersonStanding, isPerson, optionsOf } from './match';

/** Says whether the seat is being asked. Once every person is out, nothing holds the round up. */
export function offerRoot(play: Play, seat: number): boolean {
  const { state, battle } = play;
  if (!optionsOf(state).cracks || !isPerson(state, seat) || !isAnyPersonStanding(play)) return false;
  const sites = rootPlaces(battle).map(cellCentre);
  if (sites.length === 0) return false;
  waitFor(state, { kind: 'plant', seat, tint: pick(state.streams.tints, TINTS), sites });
  return true;
}

/** With no `x`, the seat passes. */
export function plantRoot(run: Run, x: number | null): Objection {
  const { state, events } = run;
  const { phase } = state;
  if (phase.kind !== 'plant') return message('match.refusal.notWhispering');
  const play = playOf(run);
  const site = x === null ? undefined : minBy(phase.sites, (each) => Math.abs(each.x - x));
  const root = site && plantCrack(play.battle, site.x, phase.tint, 1, state.streams.growth);
  if (root) events.push({ type: 'crackRooted', color: root.color, at: cellCentre(root) });
  proceed(play);
  return null;
}
