// A small picture that explains itself on hover and on focus.
import { classes, Tooltip } from '@renderer/ui';
import type { ReactNode } from 'react';
import { Art } from './Art';
import styles from './Art.module.css';
import { relicName, relicTally, relicText } from './words';

interface Props {
  id: string;
  tally?: number;
  /** In rem. */
  size?: number;
  side?: 'above' | 'below';
  className?: string;
  /** Drawn over the picture: a count, or a flash. */
  children?: ReactNode;
}

export function RelicChip({ id, tally = 0, size = 2.6, side, className, children }: Props) {
  const [name, done] = [relicName(id), relicTally(id, tally)];
  const tip = (
    <>
      {relicText(id)}
      {done && <span className={styles.tally}>{done}</span>}
    </>
  );
  return (
    <Tooltip title={name} content={tip} side={side}>
      <span role="img" tabIndex={0} aria-label={name} className={classes(styles.chip, className)}>
        <Art of="relics" id={id} size={size} />
        {children}
      </span>
    </Tooltip>
  );
}
