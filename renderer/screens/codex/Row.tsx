import { Glyph, Icon } from '@renderer/ui';
import { Fragment } from 'react';
import styles from './pictures.module.css';

export function Row({ stops, ordered }: { stops: [icon: string, caption?: string][]; ordered?: boolean }) {
  return (
    <div className={styles.band} aria-hidden>
      {stops.map(([icon, caption], index) => (
        <Fragment key={icon}>
          {ordered && index > 0 && <Glyph name="arrow" />}
          <span className={styles.stop}>
            <Icon name={icon} size={5.5} />
            {caption && <span className="caption">{caption}</span>}
          </span>
        </Fragment>
      ))}
    </div>
  );
}
