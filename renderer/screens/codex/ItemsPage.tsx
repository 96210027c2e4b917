import { formatMoney, Icon, Panel } from '@renderer/ui';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { t } from '@shared/messages';
import { itemDescription } from '@shared/words/wares';
import styles from './cards.module.css';

export function ItemsPage() {
  return (
    <div className={styles.cards}>
      {ITEM_IDS.map((id) => (
        <Panel key={id} className={styles.card}>
          <span className={styles.halo}>
            <Icon name={id} size={5.5} />
          </span>
          <h2 className="display">{t(`items.${id}.name`)}</h2>
          <p>{itemDescription(id, ITEMS[id].amount)}</p>
          <strong className={styles.price}>{formatMoney(ITEMS[id].price)}</strong>
        </Panel>
      ))}
    </div>
  );
}
