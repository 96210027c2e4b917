import { send } from '@renderer/game/connection';
import { Button, classes, formatMoney, formatNumber, Overlay, Panel } from '@renderer/ui';
import type { PhaseViewOf } from '@shared/view';
import { Figure, Figures } from '../parts/Figures';
import { RoundFigures } from '../parts/RoundFigures';
import styles from './RoundCompleteScreen.module.css';

export function RoundCompleteScreen({ phase: { summary, next } }: { phase: PhaseViewOf<'roundComplete'> }) {
  return (
    <Overlay label="Round complete" className={styles.complete}>
      <h1>
        <span className="chrome">Round {summary.round}</span>{' '}
        <span className={classes('neon', styles.script)}>Complete</span>
      </h1>
      <Panel className={styles.summary}>
        <div className={styles.headline}>
          <Figures columns={2}>
            <Figure label="Damage dealt" color="var(--cyan)">
              {formatNumber(summary.damageDealt)}
            </Figure>
            <Figure label="Money earned" color="var(--gold)">
              {formatMoney(summary.moneyEarned)}
            </Figure>
          </Figures>
        </div>
        <Figures columns={4}>
          <Figure label="Shots">{formatNumber(summary.shots)}</Figure>
          <Figure label="Damage taken">{formatNumber(summary.damageTaken)}</Figure>
          <Figure label="For hits">{formatMoney(summary.moneyEarned - summary.victoryBonus)}</Figure>
          <Figure label="For victory">{formatMoney(summary.victoryBonus)}</Figure>
          <Figure label="Cracks sealed">{formatNumber(summary.cracksSealed)}</Figure>
          <Figure label="Cracks ruptured">{formatNumber(summary.cracksRuptured)}</Figure>
          <Figure label="Madness">{formatNumber(summary.madness)}</Figure>
        </Figures>
      </Panel>
      <Panel className={styles.next}>
        <RoundFigures round={next} />
      </Panel>
      <Button variant="primary" size="large" autoFocus onClick={() => send({ type: 'continue' })}>
        Continue to Shop
      </Button>
    </Overlay>
  );
}
