import { Art, modName } from '@renderer/descent';
import { Icon, Tooltip } from '@renderer/ui';
import type { WeaponId } from '@shared/content/weapons';
import type { Mount as MountRecord } from '@shared/descentRun';
import { listOf, t } from '@shared/messages';
import { weaponName } from '@shared/words/names';
import styles from './Mount.module.css';

/** `size` is in rem. */
export function Sockets({ sockets, mods, size }: Pick<MountRecord, 'sockets' | 'mods'> & { size: number }) {
  return Array.from({ length: sockets }, (_, place) => (
    <span key={place} className={styles.socket} style={{ fontSize: `${size}rem` }}>
      {mods[place] && <Art of="mods" id={mods[place]} size={size} />}
    </span>
  ));
}

const describe = (weapon: WeaponId): string => t(`weapons.${weapon}.description`);

/** A weapon of the rack in small, with what its sockets hold. */
export function Mount({ weapon, sockets, mods }: MountRecord) {
  const name = weaponName(weapon);
  const label = mods.length > 0 ? t('descent.fitted', { name, mods: listOf(mods.map(modName)) }) : name;
  return (
    <Tooltip title={label} content={describe(weapon)} side="below">
      <span role="img" tabIndex={0} aria-label={label} className={styles.mount}>
        <Icon name={weapon} size={2.4} />
        <Sockets sockets={sockets} mods={mods} size={1.45} />
      </span>
    </Tooltip>
  );
}
