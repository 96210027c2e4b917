import type { Table } from '@shared/codex/article';
import type { ReactNode } from 'react';
import styles from './DataTable.module.css';

/** `rowHeads` replaces the text of the first column. */
export function DataTable({ table, rowHeads }: { table: Table; rowHeads?: ReactNode[] }) {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {table.head.map((name, column) => (
            <th key={column} scope="col" className="caption">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{rowHeads?.[row] ?? name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
