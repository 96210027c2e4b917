// What pays besides winning: feats, and a fight's side goal.
import { FEAT_IDS, FEATS, SWIFT_EXCHANGES, type FeatId, type GoalId } from '@shared/content/descent/aims';
import type { FightView } from '@shared/descentView';
import type { ShotReport } from '@shared/events';
import type { Body } from '../../model/battle';
import type { Descent } from '../../model/descent';
import type { Actor } from '../../model/play';

type Fighting = NonNullable<Descent['fight']>;
type Standing = NonNullable<FightView['goal']>['standing'];

const IS_FEAT: Record<FeatId, (report: ShotReport, wrecked: Body[]) => boolean> = {
  'one-shot': ({ damage }, wrecked) =>
    wrecked.some(({ maxHealth }) => maxHealth >= FEATS.oneShotHull && damage >= maxHealth),
  double: (_, wrecked) => wrecked.length > 1,
  chain: ({ cellsRuptured, ruptureDamage }) => ruptureDamage > 0 && cellsRuptured >= FEATS.chainCells,
  bank: ({ wallsTouched, damage }) => wallsTouched > 0 && damage > 0,
  'long-drop': ({ fallDamage }) => fallDamage >= FEATS.dropDamage,
};

export function featsOf({ battle, tank }: Actor, report: ShotReport): FeatId[] {
  const wrecked = battle.bodies.filter(
    (body, id) => report.destroyed.includes(id) && body.team !== tank.team,
  );
  return FEAT_IDS.filter((id) => IS_FEAT[id](report, wrecked));
}

const unless = (isBroken: boolean): Standing => (isBroken ? 'failed' : 'open');
const once = (isDone: boolean): Standing => (isDone ? 'met' : 'open');

/** A goal is either something to do once, or something to keep up until the end. */
const GOALS: Record<GoalId, { isKept: boolean; standing: (actor: Actor, fight: Fighting) => Standing }> = {
  'rupture-kill': { isKept: false, standing: (_, { ruptureKills }) => once(ruptureKills > 0) },
  sealer: { isKept: false, standing: ({ bout }) => once(bout.summary.cracksSealed > 1) },
  'no-tentacle': { isKept: true, standing: (_, { tentacles }) => unless(tentacles > 0) },
  'all-black': { isKept: true, standing: (_, { rolls, fullRolls }) => unless(fullRolls < rolls) },
  swift: { isKept: true, standing: ({ battle }) => unless(battle.exchange > SWIFT_EXCHANGES) },
  unscathed: { isKept: true, standing: ({ bout }) => unless(bout.summary.damageTaken > 0) },
};

export function standingOf(actor: Actor, fight: Fighting, goal: GoalId): Standing {
  const { isKept, standing } = GOALS[goal];
  const now = standing(actor, fight);
  return now === 'open' && isKept && actor.battle.outcome?.winner === actor.tank.team ? 'met' : now;
}
