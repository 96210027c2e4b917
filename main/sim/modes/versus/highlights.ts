// What the podium remembers: the awards, and the best shot.
import { AWARD_IDS, POINTS, type AwardId } from '@shared/content/versus';
import type { ShotReport } from '@shared/events';
import type { BestShot, MatchResult } from '@shared/matchRun';
import { distance, maxBy } from '@shared/math';
import { PREVIEW_STRIDE } from '@shared/view';
import { bodyOf } from '../../artillery/battlefield';
import { exposureOf, totalTaken, type Shot } from '../../artillery/shot';
import { isAlive, sideOf } from '../../artillery/sides';
import { kitOf, type Play } from '../../model/play';
import type { RunState } from '../../model/state';
import { cardOf, matchOf, seatIds } from './match';
import { lossesOf, ownGoalOf } from './scoring';

const glory = ({ damage, kills }: Pick<BestShot, 'damage' | 'kills'>): number => damage + POINTS.kill * kills;

export function noteBackdrop({ state, battle }: Play): void {
  matchOf(state).backdrop = {
    tick: state.tick,
    surface: battle.terrain.surface.filter((_, x) => x % PREVIEW_STRIDE === 0),
    tanks: battle.bodies
      .filter((body) => body.vital && isAlive(body))
      .map(({ x, y, seat }) => ({ x: Math.round(x), y: Math.round(y), seat })),
  };
}

/** Call whenever a marker may have moved. */
export function noteMadness(state: RunState): void {
  for (const seat of seatIds(state)) {
    const card = cardOf(state, seat);
    const { madness } = kitOf(state, seat);
    card.feats.maddest += Math.max(0, madness - card.lastMadness);
    card.lastMadness = madness;
  }
}

function furthestHit({ battle }: Play, shot: Shot, owner: number): number {
  const gunner = bodyOf(battle, owner);
  const hit = battle.bodies.filter(
    (body, id) => body.vital && sideOf(body, gunner) === 'foe' && totalTaken(exposureOf(shot, id)) > 0,
  );
  return Math.round(Math.max(0, ...hit.map((body) => distance(body, gunner))));
}

export function noteShot(play: Play, shot: Shot, report: ShotReport): void {
  const { state } = play;
  const { owner, seat, weapon, damage } = report;
  const { feats } = cardOf(state, seat);
  const claim = (award: AwardId, figure: number): void =>
    void (feats[award] = Math.max(feats[award], figure));
  claim('worst-own-goal', ownGoalOf(play, shot, report));
  claim('biggest-hit', damage);
  if (!shot.fired) return;
  claim('longest-hit', furthestHit(play, shot, owner));

  const match = matchOf(state);
  const feat = { damage, kills: lossesOf(play, report).foes };
  if (!match.backdrop || glory(feat) <= (match.bestShot ? glory(match.bestShot) : 0)) return;
  match.bestShot = { ...match.backdrop, ...feat, round: state.round, seat, weapon, trail: shot.trail };
}

export const awardsOf = (state: RunState): MatchResult['awards'] =>
  AWARD_IDS.flatMap((id) => {
    const claims = matchOf(state).cards.map(({ feats }, seat) => ({ id, seat, figure: feats[id] }));
    const best = maxBy(claims, ({ figure }) => figure);
    return best && best.figure > 0 ? [best] : [];
  });
