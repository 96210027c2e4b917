// Small pictures that explain themselves on hover and on focus.
import { classes, Tooltip } from '@renderer/ui';
import type { ReactNode } from 'react';
import { Art } from './Art';
import styles from './Art.module.css';
import { modName, modText, relicName, relicTally, relicText } from './words';

interface ChipProps {
  id: string;
  /** In rem. */
  size?: number;
  side?: 'above' | 'below';
  className?: string;
  /** Drawn over the picture: a count, or a flash. */
  children?: ReactNode;
}

type NamedProps = ChipProps & { of: 'relics' | 'mods'; name: string; tip: ReactNode };

function Chip({ of, id, name, tip, size = 2.6, side, className, children }: NamedProps) {
  return (
    <Tooltip title={name} content={tip} side={side}>
      <span role="img" tabIndex={0} aria-label={name} className={classes(styles.chip, className)}>
        <Art of={of} id={id} size={size} />
        {children}
      </span>
    </Tooltip>
  );
}

export function RelicChip({ tally = 0, ...chip }: ChipProps & { tally?: number }) {
  const done = relicTally(chip.id, tally);
  const tip = (
    <>
      {relicText(chip.id)}
      {done && <span className={styles.tally}>{done}</span>}
    </>
  );
  return <Chip of="relics" name={relicName(chip.id)} tip={tip} {...chip} />;
}

export function ModChip(chip: ChipProps) {
  return <Chip of="mods" name={modName(chip.id)} tip={modText(chip.id)} {...chip} />;
}
