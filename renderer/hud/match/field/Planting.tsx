import { actingSeat } from '@renderer/game/match';
import { cues } from '@renderer/game/signals';
import { chooseSite, siteAt } from '@renderer/input/planting';
import { mayAct } from '@renderer/input/seats/turns';
import { act } from '@renderer/input/turn';
import { useTurn } from '@renderer/input/turnState';
import { rem } from '@renderer/theme/units';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import { t } from '@shared/messages';
import type { PhaseViewOf } from '@shared/view';
import { useEffect, type MouseEvent } from 'react';
import { sentences } from '../../words/outlook';
import { TintGlyph } from '../../pieces/symbols';
import { useBattle, useCanPlay } from '../../useBattle';
import { describeSite } from '../../words/match';
import styles from './Planting.module.css';

function follow({ currentTarget, clientX }: MouseEvent): void {
  if (!mayAct()) return;
  const { left, width } = currentTarget.getBoundingClientRect();
  chooseSite(((clientX - left) / width) * FIELD_WIDTH);
}

function Sites({ phase, site }: { phase: PhaseViewOf<'plant'>; site: Point }) {
  const ground = useBattle((_, { terrain }) => terrain.surface[Math.floor(site.x)] ?? 0);
  useEffect(() => cues.emit('haunt'), [phase]);
  return (
    <div
      className={styles.sites}
      style={{ color: `var(--tint-${phase.tint})` }}
      onPointerMove={follow}
      onClick={(event) => {
        follow(event);
        act();
      }}
    >
      <svg viewBox={`0 0 ${FIELD_WIDTH} ${FIELD_HEIGHT}`} aria-hidden>
        <path className={styles.dots} d={phase.sites.map(({ x, y }) => `M${x} ${y}h.1`).join('')} />
        <path className={styles.plumb} d={`M${site.x} ${ground - 34}V${site.y}`} />
        <path className={styles.pointer} d={`M${site.x} ${ground - 14}l-13-26 13 6 13-6Z`} />
      </svg>
      <span
        role="img"
        aria-label={t('hud.match.plant.site', { tint: t(`tints.${phase.tint}`) })}
        className={styles.root}
        style={{ left: rem(site.x), top: rem(site.y) }}
      >
        <TintGlyph tint={phase.tint} />
      </span>
    </div>
  );
}

/** Where one of the fallen may plant a root, and where they mean to. */
export function Planting() {
  const phase = useBattle(({ phase }) => (phase.kind === 'plant' ? phase : null));
  const site = useTurn((turn) => phase && siteAt(phase, turn.site));
  const spoken = useBattle(
    (view) =>
      site &&
      sentences(
        t('narration.match.whispers', { name: actingSeat(view)?.name ?? '' }),
        describeSite(site, view),
      ),
  );
  const canPlay = useCanPlay();
  return (
    <>
      {canPlay && phase && site && <Sites phase={phase} site={site} />}
      <span role="status" className="visually-hidden">
        {spoken}
      </span>
    </>
  );
}
