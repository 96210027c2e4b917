import { Meter, Panel } from '@renderer/ui';
import { roundTable, tierFacts } from '@shared/codex/tables';
import { TIER_IDS } from '@shared/content/rounds';
import { t } from '@shared/messages';
import styles from './cards.module.css';
import { DataTable } from './DataTable';
import { Facts } from './Facts';

export function EnemiesPage() {
  return (
    <div className={styles.enemies}>
      <div>
        {TIER_IDS.map((id, index) => (
          <Panel key={id} title={t(`tiers.${id}`)} className={styles.tier}>
            <Meter
              label={t('codex.threat')}
              value={index + 1}
              max={TIER_IDS.length}
              color="var(--red)"
              pips
            />
            <Facts facts={tierFacts(id)} />
          </Panel>
        ))}
      </div>
      <Panel>
        <DataTable table={roundTable()} />
      </Panel>
    </div>
  );
}
