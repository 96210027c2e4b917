import { send } from '@renderer/game/connection';
import { Button, classes, formatMoney, formatNumber, Glyph, Icon, Overlay, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import type { PhaseViewOf, PlayerView, RoundBrief } from '@shared/view';
import { weaponName } from '@shared/words/names';
import { Figure, Figures } from '../parts/Figures';
import { MadnessStrip } from '../parts/MadnessStrip';
import { RoundFigures } from '../parts/RoundFigures';
import { CountUp } from './CountUp';
import styles from './RoundCompleteScreen.module.css';

interface RoundCompleteProps {
  phase: PhaseViewOf<'roundComplete'>;
  /** The round that was won. */
  round: RoundBrief;
  player: PlayerView;
}

/** What the next enemy carries that the last did not, while there is still a shop in which to answer it. */
function NewThreats({ last, next }: Record<'last' | 'next', RoundBrief>) {
  const weapons = next.enemyWeapons.filter((weapon) => !last.enemyWeapons.includes(weapon));
  if (weapons.length === 0) return null;
  return (
    <p className={styles.threats}>
      <span className="caption">
        <Glyph name="warning" /> {t('screens.roundComplete.newThreats')}
      </span>
      {weapons.map((weapon) => (
        <span key={weapon}>
          <Icon name={weapon} size={1.6} /> {weaponName(weapon)}
        </span>
      ))}
    </p>
  );
}

export function RoundCompleteScreen({ phase: { summary, next }, round, player }: RoundCompleteProps) {
  return (
    <Overlay label={t('screens.roundComplete.label')} className={styles.complete}>
      <h1>
        {t.rich('screens.roundComplete.heading', {
          round: summary.round,
          chrome: (words) => <span className="chrome">{words}</span>,
          script: (words) => <span className={classes('neon', styles.script)}>{words}</span>,
        })}
      </h1>
      <Panel className={styles.summary}>
        <div className={styles.headline}>
          <Figures columns={2}>
            <Figure label={t('screens.facts.damageDealt')} color="var(--cyan)">
              <CountUp to={summary.damageDealt} format={formatNumber} />
            </Figure>
            <Figure label={t('screens.facts.moneyEarned')} color="var(--gold)">
              <CountUp to={summary.moneyEarned} format={formatMoney} />
            </Figure>
          </Figures>
        </div>
        <Figures columns={4}>
          <Figure label={t('screens.roundComplete.shots')}>{formatNumber(summary.shots)}</Figure>
          <Figure label={t('screens.roundComplete.damageTaken')}>{formatNumber(summary.damageTaken)}</Figure>
          <Figure label={t('screens.roundComplete.forHits')}>
            {formatMoney(summary.moneyEarned - summary.victoryBonus)}
          </Figure>
          <Figure label={t('screens.roundComplete.forVictory')}>{formatMoney(summary.victoryBonus)}</Figure>
        </Figures>
        <div className={styles.ground}>
          <Figures>
            <Figure label={t('screens.roundComplete.sealed')}>{formatNumber(summary.cracksSealed)}</Figure>
            <Figure label={t('screens.roundComplete.ruptured')}>
              {formatNumber(summary.cracksRuptured)}
            </Figure>
          </Figures>
          <MadnessStrip player={player} />
        </div>
      </Panel>
      <Panel className={styles.next}>
        <RoundFigures round={next} />
        <NewThreats last={round} next={next} />
      </Panel>
      <Button variant="primary" size="large" autoFocus onClick={() => send({ type: 'continue' })}>
        {t('screens.roundComplete.continue')}
      </Button>
    </Overlay>
  );
}
