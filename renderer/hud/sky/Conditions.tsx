import { hasCracks } from '@renderer/game/match';
import { classes, formatNumber, formatPercent } from '@renderer/ui';
import { t } from '@shared/messages';
import { modeName } from '@shared/words/names';
import type { ReactNode } from 'react';
import { describeWind, roundName, sentences } from '../words/outlook';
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
  const isSet = useBattle(({ setup }) => setup.mode === 'range');
  const tip = sentences(describeWind(wind), !isSet && t('hud.wind.tip', { range }));
  return (
    <Readout name={t('hud.wind.name')} tip={tip} data-coach="wind" className={styles.condition}>
      <span className="caption">{t('hud.wind.name')}</span>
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
  const { mode, challenge } = useBattle(({ setup }) => setup);
  const dice = useBattle((_, { tanks }) => Math.max(...tanks.map(({ dreadDice }) => dreadDice)));
  const isRange = mode === 'range';
  const wallsName = t(`walls.${walls}.name`);
  const tip = (
    <>
      {challenge && (
        <p>
          {t('hud.round.challenge', {
            name: t(`challenges.${challenge}.name`),
            description: t(`challenges.${challenge}.description`),
          })}
        </p>
      )}
      {mode !== 'versus' && (
        <p>
          {isRange
            ? t('screens.menu.firingRangeTip')
            : t('hud.round.skill', { tier: t(`tiers.${tier}`), dice })}
        </p>
      )}
      <p>{t('hud.round.walls', { name: wallsName, description: t(`walls.${walls}.description`) })}</p>
    </>
  );
  return (
    <Readout name={name} tip={tip} className={styles.condition}>
      <span className="caption">
        {isRange ? t('hud.range.caption') : modeName({ mode, challenge })}
        {walls !== 'open' && <b> · {wallsName}</b>}
      </span>
      <span className={classes('display', styles.figure)}>{name}</span>
    </Readout>
  );
}

function Pressure() {
  const percent = useBattle((_, { pressure }) => Math.floor(pressure * 100 + 1e-6));
  const cracks = useBattle((_, { crackCount }) => crackCount);
  const limit = useBattle((_, { crackLimit }) => crackLimit);
  const [arms, showsCracks] = useBattle((view) => [view.setup.match?.options.arms, hasCracks(view)] as const);
  const isOverloaded = percent >= 100;
  const tip = (
    <>
      <p>{arms ? t('hud.match.pressure', { arms }) : t('hud.pressure.tip')}</p>
      {showsCracks && <p>{t('hud.pressure.cracks', { cracks, limit })}</p>}
    </>
  );
  return (
    <Readout
      name={t('hud.pressure.name')}
      tip={tip}
      data-coach="pressure"
      data-overloaded={isOverloaded}
      className={styles.condition}
    >
      <span className="caption">
        {t(isOverloaded ? 'hud.pressure.overload' : 'hud.pressure.name')}{' '}
        <b>{formatPercent(percent / 100)}</b>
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
        {showsCracks && (
          <>
            <svg className={styles.crack} viewBox="0 0 14 20" aria-hidden>
              <path d="M8 1 4 7l5 4-4 8M9 11l4 3M4 7 1 9" />
            </svg>
            <span className={styles.cracks}>
              {cracks}
              <small>/{limit}</small>
            </span>
          </>
        )}
      </span>
    </Readout>
  );
}

/** `children` stands in place of the round. */
export function Conditions({ children = <Round /> }: { children?: ReactNode }) {
  return (
    <div className={styles.conditions}>
      {children}
      <Wind />
      <Pressure />
    </div>
  );
}
