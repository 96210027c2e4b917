import { formatMoney, Meter, Panel } from '@renderer/ui';
import { roundTable, tierFacts } from '@shared/content/codex/tables';
import { TIER_IDS, TIERS } from '@shared/content/rounds';
import styles from './cards.module.css';
import { DataTable } from './DataTable';
import { Facts } from './Facts';

export function EnemiesPage() {
  return (
    <div className={styles.enemies}>
      <div>
        {TIER_IDS.map((id, index) => (
          <Panel key={id} title={TIERS[id].name} className={styles.tier}>
            <Meter label="Threat" value={index + 1} max={TIER_IDS.length} color="var(--red)" pips />
            <Facts facts={tierFacts(TIERS[id])} />
          </Panel>
        ))}
      </div>
      <Panel>
        <DataTable table={roundTable(formatMoney)} />
      </Panel>
    </div>
  );
}
