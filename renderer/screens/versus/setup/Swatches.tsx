import { SEATS } from '@shared/content/versus';
import type { ReactNode } from 'react';
import { Tile } from '../../parts/Tile';
import styles from './SeatDialog.module.css';

interface SwatchesProps {
  label: string;
  value: number;
  nameOf: (index: number) => string;
  draw: (index: number) => ReactNode;
  onChange: (index: number) => void;
}

/** Every colour, or every badge. */
export function Swatches({ label, value, nameOf, draw, onChange }: SwatchesProps) {
  return (
    <div role="group" aria-label={label} className={styles.swatches}>
      {Array.from({ length: SEATS.most }, (_, index) => (
        <Tile key={index} aria-label={nameOf(index)} chosen={index === value} onClick={() => onChange(index)}>
          {draw(index)}
        </Tile>
      ))}
    </div>
  );
}
