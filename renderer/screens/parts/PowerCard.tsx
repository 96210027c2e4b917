import { useGame } from '@renderer/game/store';
import { classes, Glyph, Icon, Meter, Pressable } from '@renderer/ui';
import { MAX_POWER_LEVEL, SPECIAL_POWERS, type PowerId } from '@shared/content/powers';
import { t } from '@shared/messages';
import { powerEffect } from '@shared/words/powers';
import type { ComponentProps } from 'react';
import card from './card.module.css';
import styles from './PowerCard.module.css';

interface PowerCardProps extends ComponentProps<typeof Pressable> {
  power: PowerId;
  level: number;
}

/** A power on offer: what it does now, and what it would do. */
export function PowerCard({ power, level, ...button }: PowerCardProps) {
  const tuning = useGame(({ view }) => view?.tuning);
  const isSpecial = SPECIAL_POWERS.some((special) => special === power);
  return (
    <Pressable className={classes('cut', card.card, styles.power, isSpecial && styles.special)} {...button}>
      <span className={styles.heading}>
        <Icon name={power} size={5} />
        <span>
          <span className={classes('display', styles.name)}>{t(`powers.${power}.name`)}</span>
          <Meter
            pips
            label={t('screens.levelUp.level')}
            value={level}
            max={MAX_POWER_LEVEL}
            color="var(--gold)"
          />
        </span>
      </span>
      {/* Once a power is learnt, its two effects say more than its summary, and need the room. */}
      <span className={level === 0 ? card.text : 'visually-hidden'}>{t(`powers.${power}.summary`)}</span>
      <span className={styles.change}>
        <span className="caption">{t('screens.levelUp.now')}</span>
        <span>{level === 0 ? t('screens.levelUp.notLearnt') : powerEffect(power, level, tuning)}</span>
        <span className="caption">
          <Glyph name="arrow" />
          <span className="visually-hidden">{t('screens.levelUp.next')}</span>
        </span>
        <strong>{powerEffect(power, level + 1, tuning)}</strong>
      </span>
    </Pressable>
  );
}
