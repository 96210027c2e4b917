import { useGame } from '@renderer/game/store';
import { Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import styles from './options.module.css';

const CREDITS = [
  { heading: 'thisGame', entries: ['version', 'art', 'tools', 'typefaces'] },
  { heading: 'inspirations', entries: ['artillery', 'survival', 'madness', 'cracks'] },
] as const;

export function CreditsPage() {
  const version = useGame((game) => game.version);
  return CREDITS.map(({ heading, entries }) => (
    <Panel key={heading} title={t(`options.credits.${heading}`)} className={styles.tall}>
      <dl className={styles.credits}>
        {entries.map((entry) => (
          <div key={entry}>
            <dt>{t(`options.credits.${entry}.name`, { version })}</dt>
            <dd>{t(`options.credits.${entry}.text`)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  ));
}
