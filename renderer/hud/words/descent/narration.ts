// A Descent's fight as a screen reader hears it.
import { namingOf } from '@renderer/game/sides';
import { standingFoes } from '@renderer/game/targets';
import { formatMoney } from '@renderer/ui/format';
import { actId } from '@shared/content/descent/route';
import type { DescentView } from '@shared/descentView';
import type { GameEvent, ShotReport } from '@shared/events';
import type { BossView } from '@shared/foeView';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { describeFoes, describeProspects, sentences } from '../outlook';
import { describePlan } from './deeds';
import { describeGuard } from './guard';
import { aimProgress, describeGoal } from './objectives';
import { describeRivalDice } from './rival';

const nameOf = (tank: number, view: RunView): string => t('hud.tank.name', namingOf(view, tank));

const describeStage = ({ stage }: Pick<BossView, 'stage'>): string =>
  t('narration.descent.about', {
    name: t(`bossStages.${stage}.name`),
    text: t(`bossStages.${stage}.description`),
  });

function describeFight({ act, fight }: DescentView, view: RunView): string {
  const { boss, aim } = view.battle ?? {};
  return sentences(
    t('narration.descent.act', { act, name: t(`acts.${actId(act)}.name`) }),
    boss &&
      t('narration.descent.about', { name: t(`foes.${boss.id}.name`), text: t(`foes.${boss.id}.weakness`) }),
    boss && describeStage(boss),
    aim && t(`aims.${aim.id}.description`),
    fight?.goal && describeGoal(fight.goal),
    describeFoes(view),
  );
}

function describeTurn(view: RunView): string {
  const { battle, player, descent } = view;
  const rival = descent?.fight?.rival;
  const plans = standingFoes(view).map((foe) => {
    const text = describePlan(foe, view);
    return text && t('narration.descent.about', { name: nameOf(foe, view), text });
  });
  return sentences(
    t('narration.turn', namingOf(view, player.tank)),
    battle?.aim &&
      t('narration.descent.aim', {
        aim: t(`aims.${battle.aim.id}.name`),
        progress: aimProgress(battle.aim, battle),
      }),
    ...plans,
    rival && describeRivalDice(rival),
    describeProspects(view),
  );
}

/** Its shot may have been meant for the beacon, and the others' health is no news. */
function describeFoeShot({ owner, damage }: ShotReport, view: RunView): string {
  const { tank } = view.player;
  const health = view.battle?.tanks[tank]?.health ?? 0;
  return sentences(
    t('narration.descent.shot', { name: nameOf(owner, view), damage }),
    damage > 0 && t('narration.health', { ...namingOf(view, tank), health }),
  );
}

/** Null for silence, and undefined where Survival's words will do. */
export function speakOfDescent(event: GameEvent, view: RunView): string | null | undefined {
  const { descent, player } = view;
  if (!descent) return undefined;
  const name = 'tank' in event ? nameOf(event.tank, view) : '';
  switch (event.type) {
    case 'roundStarted':
      return describeFight(descent, view);
    case 'turnStarted':
      return event.tank === player.tank ? describeTurn(view) : t('narration.descent.theirTurn');
    case 'shotResolved':
      return event.report.seat === player.seat ? undefined : describeFoeShot(event.report, view);
    case 'madnessChanged': {
      const rival = descent.fight?.rival;
      if (event.seat !== rival?.seat) return undefined;
      return t('narration.match.madness', { name: nameOf(rival.tank, view), slot: event.to });
    }
    case 'nukeAimed':
      return null;
    case 'deedDone':
      return event.deed.kind === 'wait' ? null : t(`narration.descent.done.${event.deed.kind}`, { name });
    case 'deedFoiled':
      return t('narration.descent.foiled', { name });
    case 'poseChanged':
      return t('narration.descent.about', {
        name,
        text: describeGuard(event.tank, view) || t('hud.descent.guard.none'),
      });
    case 'stageBegan':
      return describeStage(event);
    case 'aimSettled':
      return t('narration.descent.aim', {
        aim: t(`aims.${event.aim}.name`),
        progress: t(`hud.descent.standing.${event.met ? 'met' : 'failed'}`),
      });
    case 'featDone':
      return sentences(t(`feats.${event.feat}`), t('narration.earned', { money: formatMoney(event.pay) }));
    case 'relicActed': {
      const whose = event.seat === player.seat ? 'own' : 'rival';
      return t('narration.descent.relic', { whose, relic: t(`relics.${event.relic}.name`) });
    }
    default:
      return undefined;
  }
}
