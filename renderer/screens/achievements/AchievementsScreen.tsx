import { Meter, Screen, Tabs } from '@renderer/ui';
import {
  ACHIEVEMENT_GROUPS,
  ACHIEVEMENT_IDS,
  ACHIEVEMENTS,
  type AchievementGroup,
  type AchievementId,
} from '@shared/content/achievements';
import { t } from '@shared/messages';
import { useState } from 'react';
import { useProgress } from '../parts/useProgress';
import { AchievementCard } from './AchievementCard';
import styles from './AchievementsScreen.module.css';

const idsIn = (group: AchievementGroup) => ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].group === group);

export function AchievementsScreen({ onBack }: { onBack: () => void }) {
  const [group, setGroup] = useState<AchievementGroup>('survival');
  const { achievements } = useProgress();
  const earnedOf = (ids: AchievementId[]) => ids.filter((id) => achievements[id].earned).length;
  const tally = (ids: AchievementId[]) => ({ earned: earnedOf(ids), all: ids.length });

  const tabs = ACHIEVEMENT_GROUPS.map((value) => ({
    value,
    label: t(`screens.achievements.groups.${value}`, tally(idsIn(value))),
  }));
  const total = (
    <div className={styles.total}>
      <span>{t('screens.achievements.idleModes')}</span>
      <Meter
        label={t('screens.achievements.total')}
        value={earnedOf(ACHIEVEMENT_IDS)}
        max={ACHIEVEMENT_IDS.length}
        color="var(--gold)"
        pips
      />
      <strong className="display">{t('screens.achievements.tally', tally(ACHIEVEMENT_IDS))}</strong>
    </div>
  );

  return (
    <Screen
      title={t('screens.achievements.title')}
      header={
        <div className={styles.groups}>
          <Tabs label={t('screens.achievements.kind')} options={tabs} value={group} onChange={setGroup} />
        </div>
      }
      actions={total}
      onBack={onBack}
    >
      {/* It takes the focus, so that arrows and the gamepad can scroll it. */}
      <div
        key={group}
        role="group"
        aria-label={t('screens.achievements.title')}
        tabIndex={0}
        className={styles.cards}
      >
        {idsIn(group).map((id) => (
          <AchievementCard key={id} id={id} />
        ))}
      </div>
    </Screen>
  );
}
