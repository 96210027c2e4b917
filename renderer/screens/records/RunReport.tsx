import { formatMoney, formatNumber, formatPercent, Icon } from '@renderer/ui';
import { COMMANDERS } from '@shared/content/commanders';
import { TIERS } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import type { RunResult, RunStats } from '@shared/run';
import { Figure, Figures } from '../parts/Figures';
import { modeName } from '../parts/labels';
import { PowerList } from '../parts/PowerList';
import styles from './RunReport.module.css';

const MOST_WEAPON_ICONS = 5;

/** Every statistic of a run but the rounds survived, which its caller shows larger. */
export function RunStatistics({ stats }: { stats: RunStats }) {
  return (
    <Figures columns={3}>
      <Figure label="Total damage dealt" color="var(--cyan)">
        {formatNumber(stats.totalDamageDealt)}
      </Figure>
      <Figure label="Enemies destroyed">{formatNumber(stats.enemiesDestroyed)}</Figure>
      <Figure label="Biggest hit">{formatNumber(stats.biggestHit)}</Figure>
      <Figure label="Shots fired">{formatNumber(stats.shotsFired)}</Figure>
      <Figure label="Shots hit">{formatNumber(stats.shotsHit)}</Figure>
      <Figure label="Hit rate">{formatPercent(stats.hitRate / 100)}</Figure>
      <Figure label="Money earned" color="var(--gold)">
        {formatMoney(stats.moneyEarned)}
      </Figure>
      <Figure label="Nukes launched">{formatNumber(stats.nukesLaunched)}</Figure>
      <Figure label="Weapons used" tip={stats.weaponsUsed.map((id) => WEAPONS[id].name).join(', ')}>
        {formatNumber(stats.weaponsUsed.length)}
        {stats.weaponsUsed.slice(-MOST_WEAPON_ICONS).map((id) => (
          <Icon key={id} name={id} size={1.8} />
        ))}
      </Figure>
    </Figures>
  );
}

/** Who fought the run, and what they became. */
export function RunIdentity({ result, title }: { result: RunResult; title?: string | null }) {
  const { setup, finalDifficulty, longestWinStreak, powers } = result;
  return (
    <div className={styles.identity}>
      <div className={styles.commander}>
        <Icon name={setup.commander} size={5} />
        <div>
          <p className="display">{COMMANDERS[setup.commander].name}</p>
          {title && <p className={styles.title}>“{title}”</p>}
          <p className={styles.facts}>
            {modeName(setup)} · {TIERS[finalDifficulty].name} · Win streak {formatNumber(longestWinStreak)}
          </p>
        </div>
      </div>
      <PowerList powers={powers} />
    </div>
  );
}
