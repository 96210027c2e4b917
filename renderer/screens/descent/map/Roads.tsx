import type { MapNode } from '@shared/content/descent/route';
import { placeOf, roadPath, START } from './layout';
import styles from './map.module.css';

interface RoadsProps {
  map: readonly MapNode[];
  lastRow: number;
  path: readonly string[];
  /** The nodes that can still be reached at all, and those that can from the one pointed at. */
  ahead: ReadonlySet<string>;
  beyond: ReadonlySet<string>;
}

/** From the faintest to the brightest, which is the order in which they are drawn. */
const STANDINGS = ['lost', 'ahead', 'beyond', 'taken', 'open'] as const;

export function Roads({ map, lastRow, path, ahead, beyond }: RoadsProps) {
  // The way in has no node, and so no id.
  const standingOf = (from: string | undefined, to: string): (typeof STANDINGS)[number] => {
    if (path.includes(to) && path[path.indexOf(to) - 1] === from) return 'taken';
    if (from === path.at(-1)) return ahead.has(to) ? 'open' : 'lost';
    if (from === undefined || !ahead.has(from)) return 'lost';
    return beyond.has(from) ? 'beyond' : 'ahead';
  };
  const roads = map.flatMap((to) =>
    (to.row === 0 ? [undefined] : map.filter(({ next }) => next.includes(to.id))).map((from) => ({
      standing: standingOf(from?.id, to.id),
      d: roadPath(from ? placeOf(from, lastRow) : START, placeOf(to, lastRow)),
    })),
  );
  roads.push({ standing: 'taken', d: roadPath({ ...START, x: -5 }, START) });
  return (
    <svg className={styles.roads} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
      {STANDINGS.map((standing) => {
        const d = roads.flatMap((road) => (road.standing === standing ? road.d : [])).join('');
        return (
          <g key={standing} data-standing={standing}>
            <path className={styles.kerb} d={d} />
            <path className={styles.tarmac} d={d} />
            <path className={styles.paint} d={d} />
          </g>
        );
      })}
    </svg>
  );
}
