import { blackDice, roll } from '@renderer/input/turn';
import { useTurn } from '@renderer/input/turnState';
import { classes, formatNumber, Pressable, Tooltip } from '@renderer/ui';
import { MOST_BLACK_DICE } from '@shared/content/madness';
import { t } from '@shared/messages';
import type { PhaseViewOf, RollOdds } from '@shared/view';
import { DieFaceIcon } from '../pieces/DieFaceIcon';
import { Sign } from '../pieces/symbols';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import bar from './ControlBar.module.css';
import styles from './Dice.module.css';

function useChosen(phase: PhaseViewOf<'roll'>): number {
  return useTurn((turn) => blackDice(phase, turn.black));
}

function Odds({ green, successes, risk, fatalRisk }: RollOdds) {
  const share = useBattle(({ tuning }) => tuning.success.damage);
  return (
    <>
      {green > 0 && <p>{t('hud.dice.withGreen', { green })}</p>}
      <p>
        <Sign name="success" /> {t('hud.dice.successes', { successes: formatNumber(successes), share })}
      </p>
      <p>
        <Sign name="tentacle" /> {t('hud.dice.chance', { risk })}
      </p>
      {fatalRisk > 0 && (
        <p className={bar.refusal}>
          <Sign name="skull" /> {t('hud.dice.fatalChance', { risk: fatalRisk })}
        </p>
      )}
    </>
  );
}

/** What the marked handful risks. */
export function Risk({ phase }: { phase: PhaseViewOf<'roll'> }) {
  const chosen = useChosen(phase);
  const odds = phase.odds.find(({ black }) => black === chosen);
  if (!odds) return null;
  const { green } = odds;
  return (
    <Readout name={t('hud.dice.next')} side="above" tip={<Odds {...odds} />} className={styles.worth}>
      <span data-figure="madness" data-idle={odds.risk === 0}>
        <Sign name="tentacle" /> {t('hud.dice.risk', { risk: odds.risk })}
      </span>
      {green > 0 && <span className={styles.green}>{t('hud.dice.green', { green })}</span>}
    </Readout>
  );
}

/** One button for each handful of black dice that may be rolled. */
export function DiceChoice({ phase }: { phase: PhaseViewOf<'roll'> }) {
  const chosen = useChosen(phase);
  const canAim = useCanAim();
  const greenVaries = new Set(phase.odds.map(({ green }) => green)).size > 1;
  return phase.odds.map((odds) => {
    const { black, green } = odds;
    const name = t('hud.dice.roll', { black });
    return (
      <Tooltip key={black} title={name} content={<Odds {...odds} />}>
        <Pressable
          aria-label={name}
          aria-current={black === chosen}
          data-tight={greenVaries || phase.mostBlack > MOST_BLACK_DICE}
          disabled={!canAim}
          className={classes('cut', bar.tile, styles.handful)}
          onClick={() => roll(black)}
        >
          <span className="display">{black}</span>
          <span className={styles.fan}>
            {black === 0 && <DieFaceIcon kind="green" face="success" />}
            {Array.from({ length: black }, (_, die) => (
              <DieFaceIcon key={die} kind="black" face={die === 2 ? 'tentacle' : 'success'} />
            ))}
          </span>
          {greenVaries && <small className={styles.green}>{t('hud.dice.green', { green })}</small>}
        </Pressable>
      </Tooltip>
    );
  });
}
