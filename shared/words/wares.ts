import type { ItemId } from '../content/items';
import { t } from '../messages';

export const itemDescription = (id: ItemId, amount: number): string =>
  t(`items.${id}.description`, { amount });

export const damageText = ({ blasts, damage }: { blasts: number; damage: number }): string =>
  blasts > 1 ? t('figures.blasts', { blasts, damage }) : t('figures.number', { value: damage });
