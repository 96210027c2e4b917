import { Art, modName } from '@renderer/descent';
import { Tooltip } from '@renderer/ui';
import { DESCENT } from '@shared/content/descent/tuning';
import { WEAPON_IDS } from '@shared/content/weapons';
import type { Mount as MountRecord } from '@shared/descentRun';
import { listOf, t } from '@shared/messages';
import { isAmong, weaponName } from '@shared/words/names';
import { Emblem } from '../../parts/Emblem';
import styles from './Mount.module.css';

/** `size` is in rem. */
export function Sockets({ sockets, mods, size }: Pick<MountRecord, 'sockets' | 'mods'> & { size: number }) {
  return Array.from({ length: Math.min(sockets, DESCENT.mostSockets) }, (_, place) => (
    <span key={place} className={styles.socket} style={{ fontSize: `${size}rem` }}>
      {mods[place] && <Art of="mods" id={mods[place]} size={size} />}
    </span>
  ));
}

const describe = (weapon: string): string =>
  isAmong(WEAPON_IDS, weapon) ? t(`weapons.${weapon}.description`) : t('unknown.explanation');

/** A weapon of the rack in small, with what its sockets hold. */
export function Mount({ weapon, sockets, mods, size = 2.4 }: MountRecord & { size?: number }) {
  const name = weaponName(weapon);
  const label = mods.length > 0 ? t('descent.fitted', { name, mods: listOf(mods.map(modName)) }) : name;
  return (
    <Tooltip title={label} content={describe(weapon)} side="below">
      <span role="img" tabIndex={0} aria-label={label} className={styles.mount}>
        <Emblem id={weapon} among={WEAPON_IDS} size={size} />
        <Sockets sockets={sockets} mods={mods} size={size * 0.6} />
      </span>
    </Tooltip>
  );
}
