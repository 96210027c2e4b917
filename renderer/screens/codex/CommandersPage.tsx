import { Glyph, Icon, Panel } from '@renderer/ui';
import { ACHIEVEMENTS, unlockedBy } from '@shared/content/achievements';
import { LEVELS } from '@shared/content/codex/tables';
import { COMMANDER_IDS, COMMANDERS, type CommanderId } from '@shared/content/commanders';
import { POWERS } from '@shared/content/powers';
import { useProgress } from '../parts/useProgress';
import styles from './cards.module.css';

function CommanderCard({ id }: { id: CommanderId }) {
  const { name, special } = COMMANDERS[id];
  const power = POWERS[special];
  const key = useProgress().commanders.includes(id) ? undefined : unlockedBy('commander', id);
  return (
    <Panel className={styles.card}>
      <Icon name={id} size={11} />
      <h2 className="display">{name}</h2>
      <p className={styles.summary}>
        <strong>{power.name}.</strong> {power.summary}
      </p>
      <ol className={styles.levels} aria-label="Levels">
        {LEVELS.map((level) => (
          <li key={level}>
            <span className="display">{level}</span>
            {power.describe(level)}
          </li>
        ))}
      </ol>
      {key && (
        <span className={styles.lock}>
          <Glyph name="lock" /> {ACHIEVEMENTS[key].description}
        </span>
      )}
    </Panel>
  );
}

export function CommandersPage() {
  return (
    <div className={styles.cards}>
      {COMMANDER_IDS.map((id) => (
        <CommanderCard key={id} id={id} />
      ))}
    </div>
  );
}
