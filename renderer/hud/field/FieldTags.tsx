// Small tags on the field while the player aims: each crack's size, and in a crowd each tank's number.
import { useAim } from '@renderer/game/aim';
import { findRoom, type Rect } from '@renderer/game/room';
import { sideOf, whoIs } from '@renderer/game/sides';
import { isAiming } from '@renderer/input/turnState';
import { badgeOf } from '@renderer/stage/cracks/veins';
import { rem } from '@renderer/theme/units';
import { formatNumber, Glyph } from '@renderer/ui';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import { t } from '@shared/messages';
import type { CSSProperties } from 'react';
import { useBattle } from '../useBattle';
import styles from './FieldTags.module.css';
import { SightTags } from './SightTags';

const FIELD = { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
/** In field units, at the largest text. */
const TAG = { height: 24, digit: 11, padding: 14, star: 18 };
const BADGE_RADIUS = 17;
/** Beside a tank's health bar. */
const NUMBER_OFFSET = { x: -52, y: -68 };

const centredOn = ({ x, y }: Point) => ({ left: rem(x), top: rem(y) });

function CrackTags() {
  const [cracks, cells, surface] = useBattle(
    (_, battle) => [battle.wholeCracks, battle.cracks, battle.terrain.surface] as const,
  );
  const badged = cracks.flatMap((crack) => {
    const cell = cells[crack.cellId];
    return cell ? [{ ...crack, at: badgeOf(cell, surface) }] : [];
  });
  const taken: Rect[] = badged.map(({ at }) => ({
    x: at.x - BADGE_RADIUS,
    y: at.y - BADGE_RADIUS,
    width: BADGE_RADIUS * 2,
    height: BADGE_RADIUS * 2,
  }));
  const tags = badged.map(({ cellId, color, size, pays, at }) => {
    const width = TAG.padding + String(size).length * TAG.digit + (pays ? TAG.star : 0);
    const wanted = { x: at.x + BADGE_RADIUS, y: at.y - TAG.height / 2, width, height: TAG.height };
    const place = findRoom(wanted, taken, FIELD) ?? wanted;
    taken.push(place);
    const centre = { x: place.x + width / 2, y: place.y + TAG.height / 2 };
    return (
      <li
        key={cellId}
        aria-label={t(pays ? 'hud.cracks.pays' : 'hud.cracks.plain', { tint: t(`tints.${color}`), size })}
        data-pays={pays}
        className={styles.tag}
        style={{ ...centredOn(centre), '--tone': `var(--tint-${color})` } as CSSProperties}
      >
        {pays && <Glyph name="star" />}
        {formatNumber(size)}
      </li>
    );
  });
  return <ul aria-label={t('hud.cracks.name')}>{tags}</ul>;
}

function TankNumber({ tank }: { tank: number }) {
  const { who, number, side, x, y, health } = useBattle((view, { tanks }) => {
    const { x = 0, y = 0, health = 0 } = tanks[tank] ?? {};
    return { ...whoIs(view, tank), side: sideOf(view, tank), x, y, health };
  });
  const isTarget = useAim((aim) => aim.target === tank);
  if (health <= 0 || (who !== 'ally' && who !== 'numberedEnemy')) return null;
  const at = { x: x + NUMBER_OFFSET.x, y: y + NUMBER_OFFSET.y };
  return (
    <span aria-hidden data-side={side} data-target={isTarget} className={styles.tag} style={centredOn(at)}>
      {isTarget && <Glyph name="target" />}
      {formatNumber(number)}
    </span>
  );
}

export function FieldTags() {
  const isShown = useBattle(isAiming);
  const tanks = useBattle(({ match, descent }, battle) =>
    (match ?? descent) ? [] : [...battle.tanks.keys()],
  );
  if (!isShown) return null;
  return (
    <>
      <CrackTags />
      <SightTags />
      {tanks.map((tank) => (
        <TankNumber key={tank} tank={tank} />
      ))}
    </>
  );
}
