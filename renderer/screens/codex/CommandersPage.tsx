import { formatNumber, Glyph, Icon, Panel } from '@renderer/ui';
import { LEVELS } from '@shared/codex/tables';
import { unlockedBy } from '@shared/content/achievements';
import { COMMANDER_IDS, COMMANDERS, type CommanderId } from '@shared/content/commanders';
import { t } from '@shared/messages';
import { achievementFeat } from '@shared/words/achievements';
import { powerEffect } from '@shared/words/powers';
import { strong } from '../parts/tags';
import { useProgress } from '../parts/useProgress';
import styles from './cards.module.css';

function CommanderCard({ id }: { id: CommanderId }) {
  const { special } = COMMANDERS[id];
  const key = useProgress().commanders.includes(id) ? undefined : unlockedBy('commander', id);
  return (
    <Panel className={styles.card}>
      <Icon name={id} size={11} />
      <h2 className="display">{t(`commanders.${id}.name`)}</h2>
      <p className={styles.summary}>
        {t.rich('codex.special', {
          name: t(`powers.${special}.name`),
          summary: t(`powers.${special}.summary`),
          strong,
        })}
      </p>
      <ol className={styles.levels} aria-label={t('codex.levels')}>
        {LEVELS.map((level) => (
          <li key={level}>
            <span className="display">{formatNumber(level)}</span>
            {powerEffect(special, level)}
          </li>
        ))}
      </ol>
      {key && (
        <span className={styles.lock}>
          <Glyph name="lock" /> {achievementFeat(key)}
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
