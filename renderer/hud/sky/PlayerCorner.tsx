import { tanksOn } from '@renderer/game/sides';
import { useGame } from '@renderer/game/store';
import { classes, formatMoney, Icon, Meter } from '@renderer/ui';
import { MAX_POWER_LEVEL, POWER_IDS, type PowerId } from '@shared/content/powers';
import { t } from '@shared/messages';
import { commanderName, titleName } from '@shared/words/names';
import { powerEffect } from '@shared/words/powers';
import { Feed } from '../news/Feed';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import { Badges } from './Badges';
import { EmoteButton } from './buttons';
import { Plate } from './Plate';
import styles from './Plate.module.css';
import { RangeButton } from './RangeButton';
import { Roster } from './Roster';

export function Power({ power, level }: { power: PowerId; level: number }) {
  const effect = useBattle(({ tuning }) => powerEffect(power, level, tuning));
  const tip = (
    <>
      <p>{t(`powers.${power}.summary`)}</p>
      <p>{effect}</p>
    </>
  );
  return (
    <Readout name={t('hud.power.name', { power: t(`powers.${power}.name`), level })} tip={tip}>
      <Icon name={power} size={1.75} />
      <Meter
        pips
        label={t('hud.power.level')}
        value={level}
        max={MAX_POWER_LEVEL}
        color="var(--gold)"
        className={styles.levels}
      />
    </Readout>
  );
}

export function PlayerCorner() {
  const commander = useBattle(({ setup }) => setup.commander);
  const tank = useBattle(({ player }) => player.tank);
  const allies = useBattle((view) => tanksOn(view, 'ally'));
  const money = useBattle(({ player }) => player.money);
  const powers = useBattle(({ player }) => player.powers);
  const isRange = useBattle(({ setup }) => setup.mode === 'range');
  // A replay may be of someone else's run.
  const title = useGame((game) => (game.session?.replay ? null : game.profile.progress.loadout.title));
  return (
    <div data-keep-clear className={styles.corner}>
      <Plate
        tank={tank}
        portrait={<Icon name={commander} size={3.1} />}
        name={
          <>
            {title && <em>{titleName(title)}</em>}
            <span className="display">{commanderName(commander)}</span>
          </>
        }
      />
      <div className={styles.details}>
        {isRange ? (
          <RangeButton />
        ) : (
          <Readout
            name={t('hud.money.name')}
            tip={t('hud.money.tip')}
            className={classes('display', styles.money)}
          >
            {formatMoney(money)}
          </Readout>
        )}
        {POWER_IDS.filter((power) => powers[power] > 0).map((power) => (
          <Power key={power} power={power} level={powers[power]} />
        ))}
        <EmoteButton />
      </div>
      <Badges tank={tank} />
      <Roster tanks={allies} />
      <Feed side="player" tanks={[tank, ...allies]} />
    </div>
  );
}
