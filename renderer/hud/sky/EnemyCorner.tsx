import { pause } from '@renderer/input/actions';
import { classes, Glyph, Icon, Pressable, Tooltip } from '@renderer/ui';
import { TIER_IDS, type TierId } from '@shared/content/rounds';
import { WEAPONS } from '@shared/content/weapons';
import { Feed } from '../news/Feed';
import { Readout } from '../Readout';
import { useBattle } from '../useBattle';
import { Plate } from './Plate';
import styles from './Plate.module.css';

/** A visor, with a stripe for each tier. */
function Insignia({ tier }: { tier: TierId }) {
  const stripes = TIER_IDS.slice(0, TIER_IDS.indexOf(tier) + 1);
  return (
    <svg className={styles.insignia} viewBox="-24 -24 48 48">
      <path
        fill="#3d0f38"
        stroke="currentColor"
        strokeWidth="1.6"
        d="M-10-21h20l9 9v15l-8 6-2 12H-9l-2-12-8-6v-15Z"
      />
      <path
        fill="currentColor"
        opacity="0.4"
        d="M-4-21h8L2-11 0-8l-2-3ZM-19-1l9 6-1 4-8-6ZM19-1l-9 6 1 4 8-6Z"
      />
      <path fill="#12021c" d="M-19-12 0-5l19-7v9L0 5l-19-8Z" />
      <path fill="#ffd05a" d="M-16-8.5 0-2.5l16-6v3.5L0 2l-16-7Z" />
      <circle r="2.6" cy="-0.5" fill="#fff" />
      {stripes.map((stripe, index) => (
        <rect
          key={stripe}
          x={index * 4 - stripes.length * 2 + 0.8}
          y="11"
          width="2.4"
          height="7"
          fill="currentColor"
        />
      ))}
    </svg>
  );
}

function Intent({ tank }: { tank: number }) {
  const intent = useBattle((_, { tanks }) => tanks[tank]?.intent);
  if (!intent) return null;
  const { name, description } = WEAPONS[intent.weapon];
  const tip = intent.ring
    ? 'It will land in the ring, which does not follow you. Drive or teleport away, raise a shield, or win first.'
    : description;
  return (
    <Readout
      name={`Enemy’s next shot: ${name}`}
      tip={tip}
      data-coach="intent"
      data-alarm={intent.ring !== null}
      className={styles.intent}
    >
      <span className="caption">
        {intent.ring ? (
          <>
            <Glyph name="warning" /> Incoming
          </>
        ) : (
          'Loaded'
        )}
      </span>
      <Icon name={intent.weapon} size={2} />
      {name}
    </Readout>
  );
}

export function EnemyCorner() {
  const tank = useBattle((_, { tanks }) => tanks.findIndex(({ controller }) => controller === 'ai'));
  const tier = useBattle(({ round }) => round.tier);
  return (
    <div className={classes(styles.corner, styles.enemy)}>
      <Plate
        tank={tank}
        label="Enemy health"
        tip="Bring it to 0 to win the round."
        portrait={<Insignia tier={tier} />}
        name={<span className="display">Enemy</span>}
      />
      <div className={styles.details}>
        <Tooltip content="Pause, options and the Codex." side="below">
          <Pressable aria-label="Pause" className={classes('cut', styles.small)} onClick={pause}>
            <Glyph name="pause" />
          </Pressable>
        </Tooltip>
        <Intent tank={tank} />
      </div>
      <Feed side="enemy" />
    </div>
  );
}
