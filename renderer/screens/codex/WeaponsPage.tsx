import { classes, Icon, Panel } from '@renderer/ui';
import { weaponFacts } from '@shared/codex/tables';
import { WEAPON_IDS, WEAPONS, type WeaponId } from '@shared/content/weapons';
import { t } from '@shared/messages';
import { useState } from 'react';
import { Tile } from '../parts/Tile';
import styles from './cards.module.css';
import { Facts } from './Facts';

function WeaponDetail({ id }: { id: WeaponId }) {
  return (
    <Panel
      title={t(`families.${WEAPONS[id].family}`)}
      className={classes(styles.card, styles.feature)}
      aria-live="polite"
    >
      <span className={styles.halo}>
        <Icon name={id} size={11} />
      </span>
      <h3 className="chrome">{t(`weapons.${id}.name`)}</h3>
      <p>{t(`weapons.${id}.description`)}</p>
      <Facts facts={weaponFacts(id)} />
    </Panel>
  );
}

export function WeaponsPage() {
  const [open, setOpen] = useState<WeaponId>('basic');
  return (
    <div className={styles.armoury}>
      <nav aria-label={t('codex.chapters.weapons')}>
        {WEAPON_IDS.map((id) => (
          <Tile key={id} upright chosen={id === open} onClick={() => setOpen(id)} onFocus={() => setOpen(id)}>
            <Icon name={id} size={4.2} />
            {t(`weapons.${id}.name`)}
          </Tile>
        ))}
      </nav>
      <WeaponDetail id={open} />
    </div>
  );
}
