import { classes, formatCount, formatNumber, formatPercent } from '@renderer/ui';
import { CRACKS } from '@shared/content/cracks';
import { WALLS } from '@shared/content/field';
import { TIERS } from '@shared/content/rounds';
import { countDice, describeWind, roundName } from '../news/narration';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import styles from './Centre.module.css';

const CHEVRONS = [1, 2, 3, 4];
/** The wind that lights each further chevron. */
const WIND_PER_CHEVRON = 3;
const PRESSURE_NOTCHES = 10;

function Gusts({ strength, side }: { strength: number; side: 'left' | 'right' }) {
  return (
    <svg className={styles.gusts} data-side={side} viewBox="0 0 42 20" aria-hidden>
      {CHEVRONS.map((nth) => (
        <path key={nth} data-lit={strength > (nth - 1) * WIND_PER_CHEVRON} d={`M${nth * 10 - 8} 3l7 7-7 7`} />
      ))}
    </svg>
  );
}

function Wind() {
  const wind = useBattle((_, battle) => battle.wind);
  const range = useBattle(({ round }) => round.windRange);
  const tip = `${describeWind(wind)} It shifts before each of your turns, up to ${range} either way in this round.`;
  return (
    <Readout name="Wind" tip={tip} data-coach="wind" className={styles.condition}>
      <span className="caption">Wind</span>
      <span className={styles.figure}>
        <Gusts side="left" strength={-wind} />
        <span className={classes('display', styles.wind)}>{formatNumber(Math.abs(wind))}</span>
        <Gusts side="right" strength={wind} />
      </span>
    </Readout>
  );
}

function Round() {
  const { tier, walls } = useBattle(({ round }) => round);
  const name = useBattle(roundName);
  const { name: tierName, dice } = TIERS[tier];
  const tip = (
    <>
      <p>
        Difficulty: {tierName}. When this enemy hits you, it rolls {countDice(dice, 'black')} for tentacles.
      </p>
      <p>
        {WALLS[walls].name} walls. {WALLS[walls].description}
      </p>
    </>
  );
  return (
    <Readout name={name} tip={tip} className={styles.condition}>
      <span className="caption">
        {tierName}
        {walls !== 'open' && <b> · {WALLS[walls].name}</b>}
      </span>
      <span className={classes('display', styles.figure)}>{name}</span>
    </Readout>
  );
}

function Pressure() {
  const percent = useBattle((_, { pressure }) => Math.floor(pressure * 100 + 1e-6));
  const cracks = useBattle((_, { crackCount }) => crackCount);
  const isOverloaded = percent >= 100;
  const tip = (
    <>
      <p>
        Rises with each exchange of shots, and makes cracks spread. At {formatPercent(1)}, each of your turns
        ends in madness and a rupture.
      </p>
      <p>
        {formatCount(cracks, 'crack')} in the ground, of {CRACKS.limit} at most.
      </p>
    </>
  );
  return (
    <Readout
      name="Pressure"
      tip={tip}
      data-coach="pressure"
      data-overloaded={isOverloaded}
      className={styles.condition}
    >
      <span className="caption">
        {isOverloaded ? 'Overload' : 'Pressure'} <b>{formatPercent(percent / 100)}</b>
      </span>
      <span className={styles.figure}>
        <svg className={styles.gauge} viewBox="0 0 102 20" aria-hidden>
          {Array.from({ length: PRESSURE_NOTCHES }, (_, index) => (
            <path
              key={index}
              d={`M${index * 10} 19h7l2-${7 + index * 1.2}h-7Z`}
              fill={percent > index * 10 ? `hsl(${50 - index * 8} 100% 62%)` : undefined}
            />
          ))}
        </svg>
        <svg className={styles.crack} viewBox="0 0 14 20" aria-hidden>
          <path d="M8 1 4 7l5 4-4 8M9 11l4 3M4 7 1 9" />
        </svg>
        <span className={styles.cracks}>
          {cracks}
          <small>/{CRACKS.limit}</small>
        </span>
      </span>
    </Readout>
  );
}

export function Conditions() {
  return (
    <div className={styles.conditions}>
      <Round />
      <Wind />
      <Pressure />
    </div>
  );
}
