import { request } from '@renderer/game/connection';
import { classes, Glyph, Switch, Tooltip } from '@renderer/ui';
import { unlockedBy } from '@shared/content/achievements';
import { BONUS_IDS, BONUSES, type BonusId } from '@shared/content/rewards';
import { t } from '@shared/messages';
import { achievementFeat, achievementName } from '@shared/words/achievements';
import { useProgress } from '../parts/useProgress';
import styles from './LoadoutScreen.module.css';

function Bonus({ id }: { id: BonusId }) {
  const { achievements } = useProgress();
  const key = unlockedBy('bonus', id);
  if (!key) return null;
  const { earned } = achievements[key];
  return (
    <Tooltip title={achievementName(key)} content={achievementFeat(key)}>
      <span tabIndex={0} className={classes('display', styles.bonus)} data-earned={earned}>
        <Glyph name={earned ? 'check' : 'lock'} />
        {t(`bonuses.${id}.name`, { ...BONUSES[id] })}
        <span className="visually-hidden">
          {earned ? t('screens.achievements.earned') : t('screens.achievements.notEarned')}
        </span>
      </span>
    </Tooltip>
  );
}

export function Bonuses() {
  const { bonuses } = useProgress().loadout;
  return (
    <div className={styles.bonuses}>
      <span className="caption">{t('screens.loadout.bonusesCaption')}</span>
      {BONUS_IDS.map((id) => (
        <Bonus key={id} id={id} />
      ))}
      <Switch
        label={t('screens.loadout.bonuses')}
        checked={bonuses}
        onChange={(on) => void request('changeLoadout', { bonuses: on })}
      />
    </div>
  );
}
