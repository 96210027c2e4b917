import { KeyCap, PadButton, useDevice } from '@renderer/input';
import { Switch, Tabs } from '@renderer/ui';
import { t } from '@shared/messages';
import type { Shelf } from '@shared/shelves';
import { useBrowsing } from './browsing';
import styles from './ShopScreen.module.css';

export function ShelfBar({ shelves, open }: { shelves: Shelf[]; open: Shelf }) {
  const onlyAffordable = useBrowsing((browsing) => browsing.onlyAffordable);
  const hasPad = useDevice(({ device }) => device === 'gamepad');
  return (
    <>
      <div className={styles.tabs} data-coach="shelves">
        {hasPad ? <PadButton control="LB" /> : <KeyCap code="PageUp" />}
        <Tabs
          label={t('screens.shop.tabs')}
          options={shelves.map((value) => ({ value, label: t(`screens.shop.shelves.${value}.name`) }))}
          value={open}
          autoFocus={false}
          onChange={(shelf) => useBrowsing.setState({ shelf })}
        />
        {hasPad ? <PadButton control="RB" /> : <KeyCap code="PageDown" />}
      </div>
      <label className={styles.filter}>
        <span className="caption">{t('screens.shop.affordable')}</span>
        <Switch
          label={t('screens.shop.affordable')}
          checked={onlyAffordable}
          onChange={(checked) => useBrowsing.setState({ onlyAffordable: checked })}
        />
      </label>
    </>
  );
}
