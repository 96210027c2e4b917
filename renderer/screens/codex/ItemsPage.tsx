import { formatMoney } from '@renderer/ui';
import { ITEM_IDS, ITEMS } from '@shared/content/items';
import { t } from '@shared/messages';
import { itemDescription } from '@shared/words/wares';
import { Armoury } from './Armoury';

export function ItemsPage() {
  return (
    <Armoury
      label={t('codex.chapters.items')}
      wares={ITEM_IDS}
      columns={5}
      describe={(id) => itemDescription(id, ITEMS[id].amount)}
      factsOf={(id) => [[t('codex.facts.price'), formatMoney(ITEMS[id].price)]]}
    />
  );
}
