// How each achievement reads its figure from the events of a run.
import { FEATS, type AchievementId } from '@shared/content/achievements';
import { FACES, TRACK } from '@shared/content/madness';
import { sum } from '@shared/math';
import type { RunView } from '@shared/view';
import { DESCENT_MEASURES } from './descentMeasures';
import { allShots, best, bestShot, isFoe, total, type Measure } from './measure';

const roundReached = best('roundStarted', ({ round }) => round);
const slotReached = best('madnessChanged', ({ to }) => to);

const mostShowing = (symbol: 'tentacles' | 'elders'): Measure =>
  best(
    'diceRolled',
    ({ roller, dice }) => roller === 'player' && sum(dice.map(({ face }) => FACES[face][symbol])),
  );

const healthOf = (view: RunView): number => view.battle?.tanks.at(view.player.tank)?.health ?? 0;
const survives = (view: RunView): boolean => healthOf(view) > 0 && view.player.madness < TRACK.deathSlot;

export const MEASURES: Record<AchievementId, Measure> = {
  'first-steps': best('roundWon', () => true),
  'cold-start': roundReached,
  'chrome-dreams': roundReached,
  'sunset-strip': roundReached,
  veteran: roundReached,
  'half-life': roundReached,
  'event-horizon': roundReached,
  'scrap-dealer': total('tankDestroyed', ({ tank }, view) => isFoe(tank, view)),
  'war-chest': total('moneyEarned', ({ amount }) => amount),
  untouchable: best(
    'roundWon',
    ({ summary }) => summary.round >= FEATS.untouchableRound && summary.damageTaken === 0,
  ),
  'by-a-thread': best('roundWon', (_, view) => healthOf(view) <= FEATS.threadHealth),
  'mutually-assured': best('runEnded', ({ result }) => result.mutual),

  'pacifist-run': best('roundWon', ({ summary }) => summary.round === 1 && summary.shots === 1),
  'artillery-master': best(
    'runEnded',
    ({ result: { stats } }) => stats.shotsFired >= FEATS.masterShots && stats.hitRate,
  ),
  'nuclear-option': bestShot((shot, view) => shot.weapon === 'nuke' && shot.killed && survives(view)),
  'heavy-hitter': bestShot((shot) => shot.damage),
  'back-to-basics': best(
    'roundWon',
    ({ summary }, { stats }) => stats.weaponsUsed.every((weapon) => weapon === 'basic') && summary.round,
  ),
  'quick-draw': best(
    'roundWon',
    ({ summary }) => summary.round >= FEATS.quickRound && summary.shots <= FEATS.quickShots,
  ),
  'storm-rider': bestShot((shot, { battle }) => shot.damage > 0 && Math.abs(battle?.wind ?? 0)),
  'bank-shot': bestShot((shot) => shot.damage > 0 && shot.wallsTouched > 0),
  'long-way-down': bestShot((shot) => shot.fallDamage),
  collector: bestShot((_, { stats }) => stats.weaponsUsed.length),
  'old-hand': allShots((shot) => shot.damage > 0),
  'scorched-earth': allShots((shot) => shot.damage),

  mender: allShots((shot) => shot.cracksSealed),
  'fault-finder': allShots((shot) => shot.cracksRuptured),
  'double-stitch': bestShot((shot) => shot.cracksSealed),
  'cooling-glass': bestShot((shot) => shot.cellsSealed),
  'clean-slate': bestShot((shot, { battle }) => shot.cracksSealed > 0 && battle?.crackCount === 0),
  'chain-reaction': bestShot((shot) => shot.cracksRuptured),
  'the-big-one': bestShot((shot) => shot.cellsRuptured),
  'from-below': best('tankDestroyed', ({ tank, cause }, view) => isFoe(tank, view) && cause === 'rupture'),
  'under-pressure': best('roundWon', (_, { battle }) => battle?.pressure === 1),
  'good-listener': total('madnessChanged', ({ cause }) => cause === 'whisper'),
  'give-and-take': bestShot((shot) => shot.cracksSealed > 0 && shot.cracksRuptured > 0),
  geologist: allShots((shot) => shot.cellsRuptured),

  'the-eye-opens': slotReached,
  'the-brink': slotReached,
  lucid: best('roundWon', ({ summary }) => summary.madness >= FEATS.lucidSlot),
  calamari: mostShowing('tentacles'),
  'stars-are-right': bestShot((shot) => shot.successes),
  obsession: best('powerGained', ({ level }) => level),
  'second-thoughts': total('diceRolled', ({ rerolled }) => rerolled !== null),
  'talking-cure': total('madnessChanged', ({ from, to }) => Math.max(0, from - to)),
  'stone-cold-sober': best('roundWon', ({ summary }, { player }) => player.swirlsPaid === 0 && summary.round),
  'written-in-the-sky': mostShowing('elders'),
  'last-laugh': bestShot((shot, { player }) => shot.killed && player.madness >= TRACK.deathSlot),
  'one-of-us': best('runEnded', ({ result }) => result.cause === 'madness'),

  ...DESCENT_MEASURES,
};
