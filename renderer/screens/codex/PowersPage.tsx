import { Icon, Panel } from '@renderer/ui';
import { powerTable } from '@shared/content/codex/tables';
import { COMMON_POWERS, POWERS } from '@shared/content/powers';
import { DataTable } from './DataTable';
import styles from './DataTable.module.css';

export function PowersPage() {
  const names = COMMON_POWERS.map((id) => (
    <span key={id} className={styles.subject}>
      <Icon name={id} size={3.6} />
      <strong className="display">{POWERS[id].name}</strong>
      {POWERS[id].summary}
    </span>
  ));
  return (
    <Panel>
      <DataTable table={powerTable(COMMON_POWERS)} rowHeads={names} />
    </Panel>
  );
}
