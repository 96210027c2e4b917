import { send } from '@renderer/game/connection';
import { Glyph, Overlay } from '@renderer/ui';
import type { PowerLevels } from '@shared/content/powers';
import { t } from '@shared/messages';
import type { PhaseViewOf } from '@shared/view';
import { useDeferredValue, type ReactNode } from 'react';
import { PowerCard } from '../parts/PowerCard';
import styles from './LevelUpScreen.module.css';

interface LevelUpProps {
  phase: PhaseViewOf<'levelUp'>;
  powers: PowerLevels;
  /** Whose it is, where several play. */
  children?: ReactNode;
}

export function LevelUpScreen({ phase, powers, children }: LevelUpProps) {
  // The cards follow a frame later, which halves the work of the first.
  const hasCards = useDeferredValue(true, false);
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
        {hasCards &&
          phase.choices.map((power) => (
            <PowerCard
              key={power}
              power={power}
              level={powers[power]}
              onClick={() => send({ type: 'levelUp', power })}
            />
          ))}
      </div>
    </Overlay>
  );
}
