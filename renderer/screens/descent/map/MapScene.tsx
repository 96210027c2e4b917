import { Icon } from '@renderer/ui';
import { ACT_IDS, actId, type MapNode } from '@shared/content/descent/route';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { useState } from 'react';
import { choose, offerNamed } from '../parts/choosing';
import type { LessonId } from '../parts/Lesson';
import { Scene } from '../parts/Scene';
import { useDescent } from '../parts/useDescent';
import { Briefing } from './Briefing';
import { onwardFrom, placeOf, START } from './layout';
import styles from './map.module.css';
import { Roads } from './Roads';
import { Strata } from './Strata';
import { Waypoint, type Standing } from './Waypoint';

const lessonsOf = ({ kind, fight }: MapNode): LessonId[] => [
  ...(kind === 'rival' || kind === 'boss' ? [kind] : []),
  ...(fight?.aim ? (['aim'] as const) : []),
  ...(fight?.goal ? (['goal'] as const) : []),
];

export function MapScene({ scene }: { scene: SceneViewOf<'map'> }) {
  const { setup, descent } = useDescent();
  const { act, map, path, spare } = descent;
  const open = map.filter(({ id }) => offerNamed(scene, id));
  const [pointed, setPointed] = useState(open[0]);
  const lastRow = Math.max(...map.map(({ row }) => row));
  const ahead = onwardFrom(
    map,
    open.map(({ id }) => id),
  );
  const here = map.find(({ id }) => id === path.at(-1));
  const { x, y } = here ? placeOf(here, lastRow) : START;

  const standingOf = (node: MapNode): Standing => {
    if (open.includes(node)) return 'open';
    if (path.includes(node.id)) return 'taken';
    return ahead.has(node.id) ? 'ahead' : 'lost';
  };
  return (
    <Scene
      title={t(`acts.${actId(act)}.name`)}
      prompt={t('descent.map.prompt', { act, acts: ACT_IDS.length })}
      lessons={['map', ...(spare.length > 0 ? (['spare'] as const) : []), ...open.flatMap(lessonsOf)]}
      hasDefault
      className={styles.map}
    >
      <div className={styles.chart} data-act={actId(act)}>
        <Strata act={act} />
        <Roads {...{ map, lastRow, path, ahead }} beyond={onwardFrom(map, pointed ? [pointed.id] : [])} />
        <ul aria-label={t('descent.map.label')}>
          {map.map((node) => {
            const offer = offerNamed(scene, node.id);
            return (
              <Waypoint
                key={node.id}
                node={node}
                at={placeOf(node, lastRow)}
                standing={standingOf(node)}
                autoFocus={node === open[0]}
                onFocus={() => setPointed(node)}
                onPointerMove={() => setPointed(node)}
                onClick={offer && (() => choose(offer))}
              />
            );
          })}
        </ul>
        <span
          role="img"
          aria-label={t('descent.map.here')}
          className={styles.here}
          style={{ left: `${x}%`, top: `${y}%` }}
        >
          <Icon name={setup.commander} size={4} />
        </span>
      </div>
      {pointed && <Briefing node={pointed} />}
    </Scene>
  );
}
