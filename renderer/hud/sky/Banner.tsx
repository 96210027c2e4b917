import { classes, formatMoney } from '@renderer/ui';
import { WALLS } from '@shared/content/field';
import { TIERS } from '@shared/content/rounds';
import { roundName } from '../news/narration';
import { useBattle } from '../useBattle';
import styles from './Announcements.module.css';

/** Announces the round while its first cracks spread. */
export function Banner() {
  const round = useBattle((view) => view.round);
  const name = useBattle(roundName);
  const isNewRun = useBattle(({ setup }) => setup.mode !== 'training') && round.number === 1;
  const money = useBattle(({ player }) => player.money);
  const facts = {
    Difficulty: TIERS[round.tier].name,
    ...(isNewRun && { Money: formatMoney(money) }),
    'Enemy health': round.enemyHealth,
    Wind: `±${round.windRange}`,
    ...(round.walls !== 'open' && { Walls: WALLS[round.walls].name }),
  };
  return (
    <section className={styles.banner} aria-label="Round briefing">
      <h2>
        {isNewRun && <span className={classes('neon', styles.script)}>New Run</span>}
        <span className="chrome">{name}</span>
      </h2>
      <dl>
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt className="caption">{term}</dt>
            <dd className="display">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
