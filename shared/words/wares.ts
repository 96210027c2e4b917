import type { WareId } from '../commands';
import type { ItemId } from '../content/items';
import { t } from '../messages';
import { isItem } from '../shelves';

export const wareName = (id: WareId): string =>
  isItem(id) ? t(`items.${id}.name`) : t(`weapons.${id}.name`);

export const itemDescription = (id: ItemId, amount: number): string =>
  t(`items.${id}.description`, { amount });

export const damageText = ({ blasts, damage }: { blasts: number; damage: number }): string =>
  blasts > 1 ? t('figures.blasts', { blasts, damage }) : t('figures.number', { value: damage });
