import { blackDice, roll } from '@renderer/input/turn';
import { useTurn } from '@renderer/input/turnState';
import { classes, formatNumber, formatPercent, Pressable, Tooltip } from '@renderer/ui';
import { DICE, FACES, SUCCESS, type DieKind } from '@shared/content/madness';
import { sum } from '@shared/math';
import type { PhaseViewOf } from '@shared/view';
import { countDice } from '../news/narration';
import { DieFaceIcon } from '../pieces/DieFaceIcon';
import { Sign } from '../pieces/symbols';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import bar from './ControlBar.module.css';
import styles from './Dice.module.css';

const mean = (kind: DieKind, sign: 'successes' | 'tentacles'): number =>
  sum(DICE[kind].map((face) => FACES[face][sign])) / DICE[kind].length;

const riskOf = (black: number): number => 1 - (1 - mean('black', 'tentacles')) ** black;

function useChosen(phase: PhaseViewOf<'roll'>): number {
  return useTurn((turn) => blackDice(phase, turn.black));
}

function Odds({ black, green }: Record<DieKind, number>) {
  const successes = black * mean('black', 'successes') + green * mean('green', 'successes');
  return (
    <>
      {green > 0 && <p>With your {countDice(green, 'green')}.</p>}
      <p>
        <Sign name="success" /> Successes: {formatNumber(successes)} on average. Each adds{' '}
        {formatPercent(SUCCESS.damage)} damage.
      </p>
      <p>
        <Sign name="tentacle" /> Chance of a tentacle: {formatPercent(riskOf(black))}. Each is 1 madness.
      </p>
    </>
  );
}

/** What the marked handful risks. */
export function Risk({ phase }: { phase: PhaseViewOf<'roll'> }) {
  const green = useBattle(({ player }) => player.greenDice);
  const black = useChosen(phase);
  return (
    <Readout
      name="The next roll"
      side="above"
      tip={<Odds black={black} green={green} />}
      className={styles.worth}
    >
      <span data-figure="madness" data-idle={black === 0}>
        <Sign name="tentacle" /> {formatPercent(riskOf(black))} risk
      </span>
      {green > 0 && <span className={styles.green}>+{green} green</span>}
    </Readout>
  );
}

/** One button for each handful of black dice that may be rolled. */
export function DiceChoice({ phase }: { phase: PhaseViewOf<'roll'> }) {
  const green = useBattle(({ player }) => player.greenDice);
  const chosen = useChosen(phase);
  const canAim = useCanAim();
  const counts = Array.from(
    { length: phase.mostBlack - phase.fewestBlack + 1 },
    (_, index) => phase.fewestBlack + index,
  );
  return counts.map((black) => {
    const name = `Roll ${countDice(black, 'black')}`;
    return (
      <Tooltip key={black} title={name} content={<Odds black={black} green={green} />}>
        <Pressable
          aria-label={name}
          aria-current={black === chosen}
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
        </Pressable>
      </Tooltip>
    );
  });
}
