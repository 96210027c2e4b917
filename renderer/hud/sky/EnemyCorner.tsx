import { namingOf, tanksOn } from '@renderer/game/sides';
import { classes } from '@renderer/ui';
import { TIER_IDS, type TierId } from '@shared/content/rounds';
import { t } from '@shared/messages';
import { Feed } from '../news/Feed';
import { useBattle } from '../useBattle';
import { Badges } from './Badges';
import { PauseButton } from './buttons';
import { Intent } from './Intent';
import { Plate } from './Plate';
import styles from './Plate.module.css';
import { Roster } from './Roster';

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

export function EnemyCorner() {
  const tanks = useBattle((view) => tanksOn(view, 'enemy'));
  const tier = useBattle(({ round }) => round.tier);
  const lone = tanks.length === 1 ? tanks[0] : undefined;
  const naming = useBattle((view) => namingOf(view, lone ?? 0));
  return (
    <div data-keep-clear className={classes(styles.corner, styles.enemy)}>
      {lone === undefined ? (
        <Roster tanks={tanks} />
      ) : (
        <Plate
          tank={lone}
          portrait={<Insignia tier={tier} />}
          name={
            <>
              <em>{t('hud.tank.skill', { tier: t(`tiers.${tier}`) })}</em>
              <span className="display">{t('hud.tank.name', naming)}</span>
            </>
          }
        />
      )}
      <div className={styles.details}>
        <PauseButton />
        {lone !== undefined && <Intent tank={lone} />}
      </div>
      {lone !== undefined && <Badges tank={lone} />}
      <Feed side="enemy" tanks={tanks} />
    </div>
  );
}
