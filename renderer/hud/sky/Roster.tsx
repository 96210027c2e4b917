import { useAim } from '@renderer/game/aim';
import { namingOf } from '@renderer/game/sides';
import { standingFoes } from '@renderer/game/targets';
import { Prompt } from '@renderer/input';
import { chooseTarget } from '@renderer/input/aiming';
import { Glyph, Pressable, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import { useBattle, useCanAim } from '../useBattle';
import { ConditionBadges } from './Badges';
import { Intent } from './Intent';
import { Plate } from './Plate';
import styles from './Plate.module.css';

function TargetButton({ tank, name }: { tank: number; name: string }) {
  const isTarget = useAim((aim) => aim.target === tank);
  const canAim = useCanAim();
  const tip = (
    <p>
      {t('hud.target.tip')} <Prompt action="nextTarget" />
    </p>
  );
  return (
    <Tooltip content={tip} side="below">
      <Pressable
        aria-label={t('hud.target.choose', { name })}
        aria-current={isTarget}
        disabled={!canAim}
        className={styles.target}
        onClick={() => chooseTarget(tank)}
      >
        <Glyph name={isTarget ? 'target' : 'right'} />
      </Pressable>
    </Tooltip>
  );
}

function Row({ tank }: { tank: number }) {
  const whose = useBattle((view) => namingOf(view, tank));
  const isFoe = useBattle((view) => standingFoes(view).includes(tank));
  const name = t('hud.tank.name', whose);
  return (
    <div className={styles.row}>
      {isFoe ? <TargetButton tank={tank} name={name} /> : <span />}
      <Plate tank={tank} name={name} />
      <div className={styles.marks}>
        <ConditionBadges tank={tank} mostNamed={0} />
        <Intent tank={tank} isBrief />
      </div>
    </div>
  );
}

/** One slim plate for each of a side's tanks, where there is no room for a portrait each. */
export function Roster({ tanks }: { tanks: number[] }) {
  if (tanks.length === 0) return null;
  return (
    <div className={styles.roster}>
      {tanks.map((tank) => (
        <Row key={tank} tank={tank} />
      ))}
    </div>
  );
}
