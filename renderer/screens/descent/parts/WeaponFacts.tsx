import { Sign } from '@renderer/hud';
import { formatNumber, Glyph } from '@renderer/ui';
import type { MountView } from '@shared/descentView';
import { t } from '@shared/messages';
import { damageText } from '@shared/words/wares';
import styles from './cards.module.css';

export function WeaponFacts({ figures, shots }: Pick<MountView, 'figures' | 'shots'>) {
  return (
    <span className={styles.facts}>
      {figures.damage > 0 && (
        <span>
          <Glyph name="bolt" />
          <span className="visually-hidden">{t('screens.shop.damage')}</span> {damageText(figures)}
        </span>
      )}
      <span>
        <Glyph name="target" />
        <span className="visually-hidden">{t('screens.shop.radius')}</span> {formatNumber(figures.radius)}
      </span>
      {figures.curse > 0 && (
        <span>
          <Sign name="tentacle" />
          <span className="visually-hidden">{t('screens.facts.madness')}</span> {formatNumber(figures.curse)}
        </span>
      )}
      <span>{shots === null ? t('descent.unlimited') : t('descent.shots', { shots })}</span>
    </span>
  );
}
