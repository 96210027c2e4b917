// A match as a screen reader hears it: everyone goes by name.
import { hasHealth, seatOfTank } from '@renderer/game/match';
import { namingOf } from '@renderer/game/sides';
import type { GameEvent, ShotReport } from '@shared/events';
import { minBy, type Point } from '@shared/math';
import { listOf, t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { describeFoes, describeProspects, missBy, roundName, sentences } from './outlook';

/** By the tank that it is nearest to. */
export function describeSite({ x }: Point, view: RunView): string | null {
  const standing = [...(view.battle?.tanks.entries() ?? [])].filter(([, { health }]) => health > 0);
  const [tank, at] = minBy(standing, ([, other]) => Math.abs(other.x - x)) ?? [];
  if (tank === undefined || !at) return null;
  const [range, way] = [Math.round(Math.abs(x - at.x)), x < at.x ? 'left' : 'right'];
  return t('narration.match.site', { name: namingOf(view, tank).name, range, way });
}

function describeShot({ owner, damage, selfDamage, allyDamage }: ShotReport, view: RunView): string {
  const { name } = namingOf(view, owner);
  const miss = view.battle?.tanks[owner]?.ranging.at(-1)?.miss;
  return sentences(
    t('narration.match.shot', { name, damage }),
    damage === 0 && typeof miss === 'number' && t('narration.fell', missBy(miss)),
    selfDamage > 0 && t('narration.backfired', { ...namingOf(view, owner), damage: selfDamage }),
    allyDamage > 0 && t('narration.friendlyFire', { damage: allyDamage }),
  );
}

function describeTurn(tank: number, view: RunView): string {
  const whose = t('narration.turn', namingOf(view, tank));
  if (seatOfTank(view, tank)?.computer) return whose;
  const health = view.battle?.tanks[tank]?.health ?? 0;
  const damage = view.match?.suddenDeath ?? 0;
  return sentences(
    whose,
    hasHealth(view) && t('narration.health', { ...namingOf(view, tank), health }),
    describeProspects(view),
    damage > 0 && t('hud.match.suddenDeath.tip', { damage }),
    view.battle?.turn === 1 && describeFoes(view),
  );
}

/** Null for silence, and undefined where Survival's words will do. */
export function speakOfMatch(event: GameEvent, view: RunView): string | null | undefined {
  if (!view.match) return undefined;
  const { seats } = view.match;
  const seat = 'seat' in event ? seats[event.seat] : undefined;
  const name = seat?.name ?? '';
  switch (event.type) {
    case 'roundStarted':
      return t('narration.match.round', { round: roundName(view) });
    case 'turnStarted':
      return describeTurn(event.tank, view);
    case 'diceRolled': {
      const faces = event.dice.map(({ face }) => t(`narration.faces.${face}`));
      return seat?.computer ? null : t('narration.match.rolled', { name, faces: listOf(faces, 'unit') });
    }
    case 'shotResolved':
      return describeShot(event.report, view);
    case 'madnessChanged':
      return t('narration.match.madness', { name, slot: event.to });
    case 'itemUsed':
      return t('narration.match.used', { name, item: t(`items.${event.item}.name`) });
    case 'teleported':
      return seatOfTank(view, event.tank)?.computer ? null : undefined;
    case 'moneyEarned':
      return null;
    case 'shotHeld':
      return t('narration.match.held', { name });
    case 'turnTimedOut':
      return t('narration.match.timedOut', { name });
    case 'scored':
      return event.reason === 'damage'
        ? null
        : t('narration.match.scored', {
            name,
            amount: Math.abs(event.amount),
            way: event.amount < 0 ? 'lost' : 'won',
          });
    case 'suddenDeath':
      return t('narration.match.suddenDeath', { damage: event.damage });
    case 'roundScored': {
      const names = event.winners.map((winner) => seats[winner]?.name ?? '');
      return t('narration.match.won', { count: names.length, names: listOf(names) });
    }
    default:
      return undefined;
  }
}
