import { Art, foeName } from '@renderer/descent';
import { ACT_IDS, NODE_KINDS } from '@shared/content/descent/route';
import type { DescentResult } from '@shared/descentRun';
import { t } from '@shared/messages';
import { isAmong } from '@shared/words/names';
import styles from './Route.module.css';
import { Toll } from './Toll';

function Stops({ descent: { route, fights, ending }, act }: { descent: DescentResult; act: number }) {
  const stops = route.filter((stop) => stop.act === act);
  if (stops.length === 0) return <p className={styles.unreached}>{t('descent.report.unreached')}</p>;
  return (
    <ol className={styles.stops}>
      {stops.map((stop, place) => {
        const { kind } = stop;
        const earlier = stops.slice(0, place).filter((other) => other.kind === kind).length;
        // An ambush is a plain fight at no node, so only named enemies can be matched to theirs.
        const foe =
          kind === 'fight'
            ? undefined
            : fights.filter((fight) => fight.act === act && fight.kind === kind)[earlier]?.enemies[0];
        const name = foe
          ? foeName(foe)
          : t(`descent.nodes.${isAmong(NODE_KINDS, kind) ? kind : 'event'}.name`);
        return (
          <li key={place} data-kind={kind} data-end={!ending && stop === route.at(-1)}>
            <Art of={foe ? 'foes' : 'nodes'} id={foe ?? kind} size={foe ? 3.1 : 2.3} />
            <span className="visually-hidden">{name}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** Each act as a road, with the stops that were made on it. */
export function Route({ descent }: { descent: DescentResult }) {
  return (
    <div className={styles.route}>
      {ACT_IDS.map((id, above) => (
        <section key={id}>
          <h3 className="caption">{t(`acts.${id}.name`)}</h3>
          <Stops descent={descent} act={above + 1} />
        </section>
      ))}
      <Toll fights={descent.fights} />
    </div>
  );
}
