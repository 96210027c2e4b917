import { classes } from '@renderer/ui';
import { t } from '@shared/messages';
import { roundName } from '../../words/outlook';
import styles from '../../sky/Announcements.module.css';
import { useBattle } from '../../useBattle';
import { useMatch } from '../useMatch';
import own from './TurnCall.module.css';

/** Announces the round while its first cracks spread. */
export function RoundBanner() {
  const round = useBattle((view) => view.round);
  const name = useBattle(roundName);
  const isFinal = useBattle(({ setup }) => round.number > 1 && round.number === setup.match?.options.rounds);
  const first = useMatch(({ seats, order }) => seats[order[0] ?? 0]?.name);
  const facts = [
    [t('hud.match.first'), first],
    [t('hud.banner.walls'), round.walls !== 'open' && t(`walls.${round.walls}.name`)],
    [t('hud.banner.weather'), round.weather && t(`weathers.${round.weather}.name`)],
  ] as const;
  return (
    <section className={classes(styles.banner, own.banner)} aria-label={t('hud.banner.name')}>
      <h2>
        {isFinal && <span className={classes('neon', styles.script)}>{t('hud.match.final')}</span>}
        <span className="chrome">{name}</span>
      </h2>
      <dl>
        {facts.map(
          ([term, value]) =>
            value && (
              <div key={term}>
                <dt className="caption">{term}</dt>
                <dd className="display">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
