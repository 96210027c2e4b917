// Events as a screen reader hears them.
import { namingOf, tanksOn, whoIs } from '@renderer/game/sides';
import { formatMoney } from '@renderer/ui/format';
import type { GameEvent, ShotReport } from '@shared/events';
import { listOf, say, t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { speakOfDescent } from '../words/descent/narration';
import { speakOfMatch } from '../words/match';
import { speakOfField } from './fieldNarration';
import { resultOf } from './notes';
import { describeFoes, describeProspects, missBy, roundName, sentences } from '../words/outlook';

function describeHit(owner: number, damage: number, view: RunView): string {
  const shooter = namingOf(view, owner);
  if (damage === 0) return t('narration.missed', shooter);
  return whoIs(view, owner).who === 'enemy' && tanksOn(view, 'ally').length > 0
    ? t('narration.hitTeam', { damage })
    : t('narration.hit', { ...shooter, damage });
}

function describeMiss(owner: number, { player, battle }: RunView): string | null {
  const miss = owner === player.tank ? battle?.tanks[owner]?.ranging.at(-1)?.miss : null;
  return typeof miss === 'number' ? t('narration.fell', missBy(miss)) : null;
}

function describeShot({ owner, damage, selfDamage, allyDamage }: ShotReport, view: RunView): string {
  const tanks = damage + selfDamage + allyDamage > 0 ? (view.battle?.tanks ?? []) : [];
  return sentences(
    describeHit(owner, damage, view),
    damage === 0 && describeMiss(owner, view),
    selfDamage > 0 && t('narration.backfired', { ...namingOf(view, owner), damage: selfDamage }),
    allyDamage > 0 && t('narration.friendlyFire', { damage: allyDamage }),
    ...tanks.map(
      ({ health }, tank) => health > 0 && t('narration.health', { ...namingOf(view, tank), health }),
    ),
  );
}

function describeTurn(tank: number, view: RunView): string {
  const whose = t('narration.turn', namingOf(view, tank));
  return tank === view.player.tank ? sentences(whose, describeProspects(view)) : whose;
}

/** `isRanging` is whether the last shot was fired only to find the range. */
export function speak(event: GameEvent, view: RunView, isRanging: boolean): string | null {
  const ofMatch = speakOfMatch(event, view);
  if (ofMatch !== undefined) return ofMatch;
  const ofDescent = speakOfDescent(event, view);
  if (ofDescent !== undefined) return ofDescent;
  const isOwn = 'seat' in event && event.seat === view.player.seat;
  switch (event.type) {
    case 'roundStarted': {
      const { tier, enemyHealth } = view.round;
      const round = { round: roundName(view), tier: t(`tiers.${tier}`), health: enemyHealth };
      return sentences(t('narration.round', round), describeFoes(view));
    }
    case 'turnStarted':
      return describeTurn(event.tank, view);
    case 'diceRolled': {
      const faces = event.dice.map(({ face }) => t(`narration.faces.${face}`));
      return t(`narration.rolled.${event.roller}`, { faces: listOf(faces, 'unit') });
    }
    case 'shotResolved':
      return isRanging
        ? sentences(t('narration.ranged'), describeMiss(event.report.owner, view))
        : describeShot(event.report, view);
    case 'tankDestroyed':
      return t('narration.destroyed', namingOf(view, event.tank));
    case 'madnessChanged': {
      const values = { cause: t(`hud.feed.causes.${event.cause}`), slot: event.to };
      return isOwn
        ? t(event.stoppedAtSwirl ? 'narration.madnessStopped' : 'narration.madness', values)
        : null;
    }
    case 'sealed':
      return t('narration.sealed', { tint: t(`tints.${event.color}`) });
    case 'ruptured':
      return t('narration.ruptured', { tint: t(`tints.${event.color}`), cells: event.cells });
    case 'nukeAimed':
      return t('narration.nukeAimed', namingOf(view, event.tank));
    case 'itemUsed': {
      const [item, id] = [t(`items.${event.item}.name`), resultOf(event.item)];
      return id
        ? t('narration.itemResult', { item, result: say({ id }) })
        : t('narration.itemUsed', { item });
    }
    case 'moneyEarned':
      return isOwn ? t('narration.earned', { money: formatMoney(event.amount) }) : null;
    default:
      return speakOfField(event, view);
  }
}
