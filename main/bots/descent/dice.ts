// How many black dice a bot rolls in a Descent, and which it throws again.
import { FACES, TRACK } from '@shared/content/madness';
import { clamp } from '@shared/math';
import type { PhaseViewOf, RollView } from '@shared/view';
import { randomInt, type Stream } from '../../sim/random';
import { slackOf, type Wayfarer } from './stakes';

/** So little hull that the fight must end soon, whatever that does to the mind. */
const DESPERATE = 25;

function byJudgement({ view, descent }: Wayfarer): number {
  const { nerve, madness, tank } = view.player;
  const room = TRACK.deathSlot - madness;
  const isPressed = descent.fight?.kind === 'boss' || (view.battle?.tanks[tank]?.health ?? 0) < DESPERATE;
  const wanted = Math.round(1 + (slackOf(view, descent) + nerve) / 2 + Number(isPressed));
  // It keeps a slot or two for the enemies' dice.
  return Math.min(wanted, Math.floor((room + nerve) / 2) - 1);
}

export function chooseDice(
  wayfarer: Wayfarer,
  { fewestBlack, mostBlack }: PhaseViewOf<'roll'>,
  stream: Stream,
): number {
  const { madness } = wayfarer.view.player;
  const wanted = {
    whim: () => (madness < 16 ? randomInt(stream, 1, mostBlack) : randomInt(stream, 0, 1)),
    habit: () => (madness < 9 ? 3 : madness < 13 ? 2 : madness < 18 ? 1 : 0),
    judgement: () => byJudgement(wayfarer),
    fewest: () => fewestBlack,
    most: () => mostBlack,
  }[wayfarer.persona.dice]();
  return clamp(wanted, fewestBlack, mostBlack);
}

/** The die to throw again, or null to keep the roll. */
export function chooseRethrow(
  { persona, view, descent }: Wayfarer,
  roll: RollView,
  isFatal: boolean,
): number | null {
  if (!roll.canReroll || roll.worstDie === null) return null;
  if (isFatal) return roll.worstDie;
  if (persona.dice === 'whim') return null;
  const fearsTentacles = persona.isTactical ? slackOf(view, descent) < 3 : view.player.madness >= 9;
  if (roll.tentacles > 0 && fearsTentacles) return roll.worstDie;
  const isOwn = view.phase.kind === 'aim';
  const dud = roll.dice.findLastIndex(({ face }) => FACES[face].successes === 0);
  return isOwn && dud >= 0 && (!fearsTentacles || view.player.nerve > 3) ? dud : null;
}
