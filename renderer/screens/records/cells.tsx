// What the tables of high scores and of history have in common.
import { Glyph, Icon, Pressable, Tooltip, type GlyphName } from '@renderer/ui';
import { COMMANDERS } from '@shared/content/commanders';
import type { RunRecord } from '@shared/records';
import type { ReactNode } from 'react';
import styles from './records.module.css';

export function CommanderCell({ run }: { run: RunRecord }) {
  const { commander, seed } = run.result.setup;
  return (
    <td>
      <span className={styles.commander}>
        <Icon name={commander} size={2} />
        {COMMANDERS[commander].name}
        {run.fixedSeed && (
          <Tooltip title="Fixed seed" content={`Played on a seed chosen at launch: ${seed}`}>
            <span role="img" aria-label="Fixed seed" tabIndex={0} className={styles.fixedSeed}>
              <Glyph name="pin" />
            </span>
          </Tooltip>
        )}
      </span>
    </td>
  );
}

/** A row that opens its run: by a click anywhere, or by the button at its end. */
export function RunRow({ onOpen, children }: { onOpen: () => void; children: ReactNode }) {
  return (
    <tr onClick={onOpen}>
      {children}
      <td className={styles.open}>
        <Pressable aria-label="Details">
          <Glyph name="right" />
        </Pressable>
      </td>
    </tr>
  );
}

export function DetailsHeading() {
  return (
    <th>
      <span className="visually-hidden">Details</span>
    </th>
  );
}

export function EmptyTable({ glyph, children }: { glyph: GlyphName; children: ReactNode }) {
  return (
    <p className={styles.empty}>
      <Glyph name={glyph} />
      {children}
    </p>
  );
}
