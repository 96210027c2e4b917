import { classes, formatMoney, formatNumber } from '@renderer/ui';
import { t } from '@shared/messages';
import { isRecorded } from '@shared/content/modes';
import { roundName } from '../words/outlook';
import { useBattle } from '../useBattle';
import styles from './Announcements.module.css';

/** Announces the round while its first cracks spread. */
export function Banner() {
  const round = useBattle((view) => view.round);
  const name = useBattle(roundName);
  const isNewRun = useBattle(({ setup }) => isRecorded(setup)) && round.number === 1;
  const money = useBattle(({ player }) => player.money);
  const challenge = useBattle(({ setup }) => setup.challenge);
  const isRange = useBattle(({ setup }) => setup.mode === 'range');
  const facts = [
    ['skill', t(`tiers.${round.tier}`)],
    ['health', formatNumber(round.enemyHealth)],
    ['money', isNewRun && formatMoney(money)],
    ['wind', t('figures.eitherWay', { value: round.windRange })],
    ['walls', round.walls !== 'open' && t(`walls.${round.walls}.name`)],
    ['weather', round.weather && t(`weathers.${round.weather}.name`)],
  ] as const;
  const flourish = challenge ? t(`challenges.${challenge}.name`) : isNewRun && t('hud.banner.newRun');
  return (
    <section className={styles.banner} aria-label={t('hud.banner.name')}>
      <h2>
        {flourish && <span className={classes('neon', styles.script)}>{flourish}</span>}
        <span className="chrome">{name}</span>
      </h2>
      <dl>
        {facts.map(
          ([term, value]) =>
            value &&
            !isRange && (
              <div key={term}>
                <dt className="caption">{t(`hud.banner.${term}`)}</dt>
                <dd className="display">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
