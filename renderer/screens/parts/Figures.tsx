import { Tooltip } from '@renderer/ui';
import type { ReactNode } from 'react';
import styles from './Figures.module.css';

/** Labelled numbers, in equal columns. */
export function Figures({ columns, children }: { columns?: number; children: ReactNode }) {
  return (
    <dl
      className={columns ? styles.grid : styles.row}
      style={columns ? { gridTemplateColumns: `repeat(${columns}, 1fr)` } : undefined}
    >
      {children}
    </dl>
  );
}

interface FigureProps {
  label: string;
  color?: string;
  tip?: ReactNode;
  children: ReactNode;
}

export function Figure({ label, color, tip, children }: FigureProps) {
  const value = (
    <span tabIndex={tip ? 0 : undefined} className={styles.value}>
      {children}
    </span>
  );
  return (
    <div className={styles.figure}>
      <dt className="caption">{label}</dt>
      <dd style={{ color }}>
        {tip ? (
          <Tooltip title={label} content={tip} side="below">
            {value}
          </Tooltip>
        ) : (
          value
        )}
      </dd>
    </div>
  );
}
