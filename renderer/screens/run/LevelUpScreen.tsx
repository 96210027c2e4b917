import { send } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { classes, Glyph, Icon, Meter, Overlay, Pressable } from '@renderer/ui';
import { MAX_POWER_LEVEL, SPECIAL_POWERS, type PowerId, type PowerLevels } from '@shared/content/powers';
import { t } from '@shared/messages';
import type { PhaseViewOf } from '@shared/view';
import { powerEffect } from '@shared/words/powers';
import type { ReactNode } from 'react';
import card from '../parts/card.module.css';
import styles from './LevelUpScreen.module.css';

function PowerCard({ power, level }: { power: PowerId; level: number }) {
  const tuning = useGame(({ view }) => view?.tuning);
  const isSpecial = SPECIAL_POWERS.some((special) => special === power);
  return (
    <Pressable
      className={classes('cut', card.card, styles.power, isSpecial && styles.special)}
      onClick={() => send({ type: 'levelUp', power })}
    >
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

interface LevelUpProps {
  phase: PhaseViewOf<'levelUp'>;
  powers: PowerLevels;
  /** Whose it is, where several play. */
  children?: ReactNode;
}

export function LevelUpScreen({ phase, powers, children }: LevelUpProps) {
  return (
    <Overlay label={t('screens.levelUp.title')} className={styles.levelUp}>
      {/* The focus starts here and not on a card, so that a press meant for the cannon chooses nothing. */}
      <header tabIndex={-1} data-autofocus>
        <div className={styles.title}>
          {children}
          <h1 className="chrome">{t('screens.levelUp.title')}</h1>
        </div>
        <p>
          {t('screens.levelUp.prompt', { slot: phase.slot })}
          {phase.greenDie && (
            <strong>
              <Glyph name="die" /> {t('screens.levelUp.greenDie')}
            </strong>
          )}
        </p>
      </header>
      <div className={styles.powers}>
        {phase.choices.map((power) => (
          <PowerCard key={power} power={power} level={powers[power]} />
        ))}
      </div>
    </Overlay>
  );
}
