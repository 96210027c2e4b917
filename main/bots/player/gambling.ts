// How many dice to roll, and which to throw again.
import { FACES, SWIRLS, TRACK } from '@shared/content/madness';
import { clamp } from '@shared/math';
import type { PhaseViewOf, RollView } from '@shared/view';
import { randomInt, type Stream } from '../../sim/random';
import { isStalling, type Outlook } from './outlook';

/** It courts madness up to this swirl, and no further. */
const LAST_WANTED_SWIRL = 16;
/** So little health that any hit finishes it. */
const NEARLY_DEAD = 18;

const isCourting = ({ view }: Outlook): boolean =>
  (SWIRLS[view.player.swirlsPaid]?.slot ?? Infinity) <= LAST_WANTED_SWIRL;

function byJudgement(outlook: Outlook): number {
  const { view, foe, me } = outlook;
  const { madness, nerve } = view.player;
  if (isStalling(outlook)) return 0;
  if (isCourting(outlook)) return 3;
  if (foe.health <= NEARLY_DEAD) return 0;
  // A die is worth its risk when there is Nerve to cover it, room on the track, or little left to lose.
  const room = TRACK.deathSlot - madness;
  const isDangerous = view.round.tier === 'hard' || view.round.tier === 'hard+';
  if (!isDangerous) return 0;
  return Math.floor(room / 5) + Math.floor(nerve / 3) + (me.health < 40 && room > 2 ? 1 : 0);
}

export function chooseBlackDice(
  outlook: Outlook,
  { fewestBlack, mostBlack }: PhaseViewOf<'roll'>,
  stream: Stream,
): number {
  const { madness } = outlook.view.player;
  const wanted = {
    whim: () => randomInt(stream, 1, mostBlack),
    habit: () => (madness < 9 ? 3 : madness < 16 ? 2 : 1),
    judgement: () => byJudgement(outlook),
    fewest: () => fewestBlack,
    most: () => mostBlack,
  }[outlook.persona.dice]();
  return clamp(wanted, fewestBlack, mostBlack);
}

/** The die to throw again, or null to keep the roll. */
export function chooseReroll(
  outlook: Outlook,
  roll: RollView,
  isFatal: boolean,
  isOwn: boolean,
): number | null {
  const { persona, view } = outlook;
  const worst = roll.worstDie === null ? undefined : roll.dice[roll.worstDie];
  if (!roll.canReroll || !worst) return null;
  if (isFatal) return roll.worstDie;
  if (persona.dice === 'whim') return null;

  const fearsTentacles = persona.isTactical ? !isCourting(outlook) : view.player.madness >= 13;
  if (roll.tentacles > 0 && fearsTentacles) return roll.worstDie;
  const canSpare = !fearsTentacles || view.player.nerve > 3;
  const dud = roll.dice.findLastIndex(
    ({ kind, face }) =>
      (face === 'blank' || face === 'tentacle') &&
      (kind === 'green' || !fearsTentacles || FACES[face].tentacles > 0),
  );
  return isOwn && canSpare && dud >= 0 ? dud : null;
}
