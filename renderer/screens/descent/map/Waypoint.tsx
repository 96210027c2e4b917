import { Art, lineUpName } from '@renderer/descent';
import { Glyph, Pressable } from '@renderer/ui';
import type { MapNode, NodeKind } from '@shared/content/descent/route';
import type { Point } from '@shared/math';
import { listOf, t } from '@shared/messages';
import { goalText } from '@shared/words/descent';
import type { ComponentProps } from 'react';
import styles from './Waypoint.module.css';

export type Standing = 'open' | 'ahead' | 'taken' | 'lost';

const HEXAGON = 'M13 3h22l12 21-12 21H13L1 24Z';
/** In a 48 × 48 box. */
const PLATES: Record<NodeKind, string> = {
  fight: HEXAGON,
  rival: 'M24-2l7 8 11 0 0 11 8 7-8 7 0 11-11 0-7 8-7-8H6V31l-8-7 8-7V6h11Z',
  event: 'M4 24a20 20 0 1 0 40 0a20 20 0 1 0-40 0',
  shop: 'M11 5h32v32l-6 6H5V11Z',
  camp: 'M24 1l21 15v27H3V16Z',
  boss: 'M24 0l6 4 9-2 1 8 8 4-3 10 3 10-8 4-1 8-9-2-6 4-6-4-9 2-1-8-8-4 3-10-3-10 8-4 1-8 9 2Z',
};

function labelOf({ kind, fight }: MapNode): string {
  const name = t(`descent.nodes.${kind}.name`);
  if (!fight) return name;
  const { enemies, aim, goal, reward } = fight;
  const facts = [
    lineUpName(enemies),
    aim && t(`aims.${aim}.name`),
    goal && goalText(goal),
    t(`descent.map.rewards.${reward}`),
  ];
  return t('descent.map.node', {
    name,
    facts: listOf(
      facts.filter((fact) => fact !== null),
      'unit',
    ),
  });
}

interface WaypointProps extends ComponentProps<typeof Pressable> {
  node: MapNode;
  at: Point;
  standing: Standing;
}

/** A node of the map. Any can be focused, to read of it; only an open one can be entered. */
export function Waypoint({ node, at, standing, ...button }: WaypointProps) {
  const { id, kind, fight } = node;
  return (
    <li
      className={styles.waypoint}
      data-kind={kind}
      data-standing={standing}
      style={{ left: `${at.x}%`, top: `${at.y}%` }}
    >
      <Pressable
        aria-label={labelOf(node)}
        aria-description={t(`descent.map.standings.${standing}`)}
        data-node={id}
        disabled={standing !== 'open'}
        {...button}
      >
        <svg className={styles.plate} viewBox="0 0 48 48" aria-hidden>
          <path className={styles.halo} d={PLATES[kind]} />
          <path d={PLATES[kind]} />
        </svg>
        <span className={styles.faces} data-count={fight?.enemies.length ?? 0}>
          {fight ? (
            fight.enemies.map((foe, place) => <Art key={place} of="foes" id={foe} />)
          ) : (
            <Art of="nodes" id={kind} />
          )}
        </span>
        {fight && standing !== 'taken' && <Art of="nodes" id={fight.reward} className={styles.badge} />}
        {standing === 'taken' && (
          <span className={styles.badge}>
            <Glyph name="check" />
          </span>
        )}
      </Pressable>
      <p aria-hidden>
        <span className={styles.name}>
          {fight ? lineUpName(fight.enemies) : t(`descent.nodes.${kind}.name`)}
        </span>
        {fight?.aim && (
          <span className={styles.aim}>
            <Art of="nodes" id={fight.aim} size={1.1} /> {t(`descent.map.aims.${fight.aim}`)}
          </span>
        )}
        {fight?.goal && (
          <span className={styles.goal}>
            <Art of="nodes" id="goal" size={1.1} /> {t(`descent.map.goals.${fight.goal}`)}
          </span>
        )}
      </p>
    </li>
  );
}
