import { request } from '@renderer/game/connection';
import { classes, Glyph, Switch, Tooltip } from '@renderer/ui';
import { ACHIEVEMENTS, unlockedBy } from '@shared/content/achievements';
import { BONUS_IDS, BONUSES, bonusName, type BonusId } from '@shared/content/rewards';
import { useProgress } from '../parts/useProgress';
import styles from './LoadoutScreen.module.css';

function Bonus({ id }: { id: BonusId }) {
  const { achievements } = useProgress();
  const key = unlockedBy('bonus', id);
  if (!key) return null;
  const { earned } = achievements[key];
  return (
    <Tooltip title={ACHIEVEMENTS[key].name} content={ACHIEVEMENTS[key].description}>
      <span tabIndex={0} className={classes('display', styles.bonus)} data-earned={earned}>
        <Glyph name={earned ? 'check' : 'lock'} />
        {bonusName(BONUSES[id])}
        <span className="visually-hidden">{earned ? 'Earned' : 'Not earned'}</span>
      </span>
    </Tooltip>
  );
}

export function Bonuses() {
  const { bonuses } = useProgress().loadout;
  return (
    <div className={styles.bonuses}>
      <span className="caption">Starting bonuses in Standard runs</span>
      {BONUS_IDS.map((id) => (
        <Bonus key={id} id={id} />
      ))}
      <Switch
        label="Starting bonuses"
        checked={bonuses}
        onChange={(on) => void request('changeLoadout', { bonuses: on })}
      />
    </div>
  );
}
