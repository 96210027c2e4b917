import { send } from '@renderer/game/connection';
import { classes, Glyph, Icon, Meter, Overlay, Pressable } from '@renderer/ui';
import {
  MAX_POWER_LEVEL,
  POWERS,
  SPECIAL_POWERS,
  type PowerId,
  type PowerLevels,
} from '@shared/content/powers';
import type { PhaseViewOf } from '@shared/view';
import card from '../parts/card.module.css';
import styles from './LevelUpScreen.module.css';

function PowerCard({ power, level }: { power: PowerId; level: number }) {
  const { name, summary, describe } = POWERS[power];
  const isSpecial = SPECIAL_POWERS.some((special) => special === power);
  return (
    <Pressable
      className={classes('cut', card.card, styles.power, isSpecial && styles.special)}
      onClick={() => send({ type: 'levelUp', power })}
    >
      <span className={styles.heading}>
        <Icon name={power} size={5} />
        <span>
          <span className={classes('display', styles.name)}>{name}</span>
          <Meter pips label="Level" value={level} max={MAX_POWER_LEVEL} color="var(--gold)" />
        </span>
      </span>
      <span className={card.text}>{summary}</span>
      <span className={styles.change}>
        <span className="caption">Now</span>
        <span>{level === 0 ? 'Not learnt' : describe(level)}</span>
        <span className="caption">
          <Glyph name="arrow" />
          <span className="visually-hidden">Next</span>
        </span>
        <strong>{describe(level + 1)}</strong>
      </span>
    </Pressable>
  );
}

export function LevelUpScreen({ phase, powers }: { phase: PhaseViewOf<'levelUp'>; powers: PowerLevels }) {
  return (
    <Overlay label="Level up" className={styles.levelUp}>
      {/* The focus starts here and not on a card, so that a press meant for the cannon chooses nothing. */}
      <header tabIndex={-1} data-autofocus>
        <h1 className="chrome">Level up</h1>
        <p>
          Madness {phase.slot} opens your mind. Choose one power.
          {phase.greenDie && (
            <strong>
              <Glyph name="die" /> You also gain a green die.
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
