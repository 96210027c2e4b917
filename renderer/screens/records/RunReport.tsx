import { formatMoney, formatNumber, formatPercent } from '@renderer/ui';
import { COMMANDER_IDS } from '@shared/content/commanders';
import { WEAPON_IDS } from '@shared/content/weapons';
import { listOf, t } from '@shared/messages';
import type { RunResult, RunStats } from '@shared/run';
import { commanderName, modeName, tierName, titleName, weaponName } from '@shared/words/names';
import { Emblem } from '../parts/Emblem';
import { Figure, Figures } from '../parts/Figures';
import { PowerList } from '../parts/PowerList';
import { rulesMark } from '../parts/rulesMark';
import styles from './RunReport.module.css';

/** Every statistic of a run but the rounds survived, which its caller shows larger. */
export function RunStatistics({ stats }: { stats: RunStats }) {
  return (
    <div>
      <Figures columns={3}>
        <Figure label={t('screens.report.totalDamage')} color="var(--cyan)">
          {formatNumber(stats.totalDamageDealt)}
        </Figure>
        <Figure label={t('screens.facts.enemiesDestroyed')}>{formatNumber(stats.enemiesDestroyed)}</Figure>
        <Figure label={t('screens.report.biggestHit')}>{formatNumber(stats.biggestHit)}</Figure>
        <Figure label={t('screens.report.shotsFired')}>{formatNumber(stats.shotsFired)}</Figure>
        <Figure label={t('screens.report.shotsHit')}>{formatNumber(stats.shotsHit)}</Figure>
        <Figure label={t('screens.report.hitRate')}>{formatPercent(stats.hitRate / 100)}</Figure>
        <Figure label={t('screens.facts.moneyEarned')} color="var(--gold)">
          {formatMoney(stats.moneyEarned)}
        </Figure>
        <Figure label={t('screens.report.nukes')}>{formatNumber(stats.nukesLaunched)}</Figure>
        <Figure label={t('screens.report.weaponsUsed')} tip={listOf(stats.weaponsUsed.map(weaponName))}>
          {formatNumber(stats.weaponsUsed.length)}
        </Figure>
      </Figures>
      <div className={styles.weapons}>
        {stats.weaponsUsed.map((id) => (
          <Emblem key={id} id={id} among={WEAPON_IDS} size={1.8} />
        ))}
      </div>
    </div>
  );
}

/** Who fought the run, and what they became. */
export function RunIdentity({ result, title }: { result: RunResult; title?: string | null }) {
  const { setup, finalDifficulty, longestWinStreak, powers } = result;
  const otherRules = rulesMark(setup.rules);
  return (
    <div className={styles.identity}>
      <div className={styles.commander}>
        <Emblem id={setup.commander} among={COMMANDER_IDS} size={5} />
        <div>
          <p className="display">{commanderName(setup.commander)}</p>
          {title && <p className={styles.title}>{t('screens.wornTitle', { title: titleName(title) })}</p>}
          <p className={styles.facts}>
            {t('screens.report.modeAndStreak', { mode: modeName(setup), streak: longestWinStreak })}
          </p>
          <p className={styles.facts}>{t('screens.report.lastEnemy', { tier: tierName(finalDifficulty) })}</p>
          {otherRules && <p className={styles.rules}>{otherRules}</p>}
        </div>
      </div>
      <PowerList powers={powers} />
    </div>
  );
}
