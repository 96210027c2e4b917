import { classes, Glyph, Icon, Pressable } from '@renderer/ui';
import type { WareId } from '@shared/commands';
import { t } from '@shared/messages';
import type { PhaseViewOf } from '@shared/view';
import { wareName } from '@shared/words/wares';
import styles from './Suggestions.module.css';

interface SuggestionsProps {
  phase: PhaseViewOf<'shop'>;
  onShow: (ware: WareId) => void;
}

/** Each leads to its card, and is ticked once bought. */
export function Suggestions({ phase: { suggestions, offers }, onShow }: SuggestionsProps) {
  if (suggestions.length === 0) return null;
  return (
    <div role="group" aria-label={t('screens.shop.suggested')} className={styles.suggestions}>
      {suggestions.map(({ ware, reason }) => {
        const isBought = offers.some((offer) => offer.ware === ware && offer.bought > 0);
        const name = wareName(ware);
        return (
          <Pressable
            key={ware}
            aria-label={t('screens.shop.try', { name })}
            aria-description={reason}
            className={classes('cut', styles.suggestion, isBought && styles.taken)}
            onClick={() => onShow(ware)}
          >
            <Icon name={ware} size={2.8} />
            <strong>
              <Glyph name={isBought ? 'check' : 'star'} /> {t('screens.shop.try', { name })}
            </strong>
            <span>{reason}</span>
          </Pressable>
        );
      })}
    </div>
  );
}
