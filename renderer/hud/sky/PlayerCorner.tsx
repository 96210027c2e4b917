import { useGame } from '@renderer/game/store';
import { heldButton } from '@renderer/input/mouse';
import { classes, formatMoney, Glyph, Icon, Meter, Pressable, Tooltip } from '@renderer/ui';
import { COMMANDERS } from '@shared/content/commanders';
import { PLAYER_TANK } from '@shared/content/field';
import { MAX_POWER_LEVEL, POWER_IDS, POWERS, type PowerId } from '@shared/content/powers';
import { Feed } from '../news/Feed';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import { Plate } from './Plate';
import styles from './Plate.module.css';

const UNADORNED = { title: null, emote: 'none' };

function Power({ power, level }: { power: PowerId; level: number }) {
  const { name, summary, describe } = POWERS[power];
  const tip = (
    <>
      <p>{summary}</p>
      <p>{describe(level)}</p>
    </>
  );
  return (
    <Readout name={`${name}, level ${level}`} tip={tip}>
      <Icon name={power} size={1.75} />
      <Meter
        pips
        label="Level"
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
  const money = useBattle(({ player }) => player.money);
  const powers = useBattle(({ player }) => player.powers);
  // A replay may be of someone else's run.
  const { title, emote } = useGame((game) =>
    game.session?.replay ? UNADORNED : game.profile.progress.loadout,
  );
  return (
    <div className={styles.corner}>
      <Plate
        tank={PLAYER_TANK}
        label="Your health"
        tip="You start each round whole. At 0 the run is over."
        portrait={<Icon name={commander} size={3.1} />}
        name={
          <>
            {title && <em>{title}</em>}
            <span className="display">{COMMANDERS[commander].name}</span>
          </>
        }
      />
      <div className={styles.details}>
        <Readout
          name="Money"
          tip="Earned by hits and victories, and spent in the shop."
          className={classes('display', styles.money)}
        >
          {formatMoney(money)}
        </Readout>
        {POWER_IDS.filter((power) => powers[power] > 0).map((power) => (
          <Power key={power} power={power} level={powers[power]} />
        ))}
        {emote !== 'none' && (
          <Tooltip content="Show your emote." side="below">
            <Pressable aria-label="Emote" className={classes('cut', styles.small)} {...heldButton('emote')}>
              <Glyph name="star" />
            </Pressable>
          </Tooltip>
        )}
      </div>
      <Feed side="player" />
    </div>
  );
}
