import { classes, formatMoney, Icon, Panel } from '@renderer/ui';
import { firstEnemyRound, weaponFacts } from '@shared/content/codex/tables';
import { WEAPON_IDS, WEAPONS, type WeaponId } from '@shared/content/weapons';
import { useState } from 'react';
import { Tile } from '../parts/Tile';
import styles from './cards.module.css';
import { Facts } from './Facts';

function WeaponDetail({ id }: { id: WeaponId }) {
  const { name, family, description } = WEAPONS[id];
  const enemyRound = firstEnemyRound(id);
  return (
    <Panel title={family} className={classes(styles.card, styles.feature)} aria-live="polite">
      <span className={styles.halo}>
        <Icon name={id} size={11} />
      </span>
      <h3 className="chrome">{name}</h3>
      <p>{description}</p>
      <Facts
        facts={{
          ...weaponFacts(id, formatMoney),
          'In enemy hands': enemyRound ? `From round ${enemyRound}` : 'Never',
        }}
      />
    </Panel>
  );
}

export function WeaponsPage() {
  const [open, setOpen] = useState<WeaponId>('basic');
  return (
    <div className={styles.armoury}>
      <nav aria-label="Weapons">
        {WEAPON_IDS.map((id) => (
          <Tile key={id} upright chosen={id === open} onClick={() => setOpen(id)} onFocus={() => setOpen(id)}>
            <Icon name={id} size={4.2} />
            {WEAPONS[id].name}
          </Tile>
        ))}
      </nav>
      <WeaponDetail id={open} />
    </div>
  );
}
