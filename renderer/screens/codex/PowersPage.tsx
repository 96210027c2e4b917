import { Icon, Panel } from '@renderer/ui';
import { powerTable } from '@shared/codex/tables';
import { COMMON_POWERS } from '@shared/content/powers';
import { t } from '@shared/messages';
import { DataTable } from './DataTable';
import styles from './DataTable.module.css';

export function PowersPage() {
  const names = COMMON_POWERS.map((id) => (
    <span key={id} className={styles.subject}>
      <Icon name={id} size={3.6} />
      <strong className="display">{t(`powers.${id}.name`)}</strong>
      {t(`powers.${id}.summary`)}
    </span>
  ));
  return (
    <Panel>
      <DataTable table={powerTable(COMMON_POWERS)} rowHeads={names} />
    </Panel>
  );
}
