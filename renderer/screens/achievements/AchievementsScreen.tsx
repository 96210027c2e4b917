import { formatNumber, Meter, Screen, Tabs } from '@renderer/ui';
import {
  ACHIEVEMENT_GROUPS,
  ACHIEVEMENT_IDS,
  ACHIEVEMENTS,
  type AchievementGroup,
  type AchievementId,
} from '@shared/content/achievements';
import { useState } from 'react';
import { useProgress } from '../parts/useProgress';
import { AchievementCard } from './AchievementCard';
import styles from './AchievementsScreen.module.css';
import { GROUPS } from './groups';

const idsIn = (group: AchievementGroup) => ACHIEVEMENT_IDS.filter((id) => ACHIEVEMENTS[id].group === group);

export function AchievementsScreen({ onBack }: { onBack: () => void }) {
  const [group, setGroup] = useState<AchievementGroup>('survival');
  const { achievements } = useProgress();
  const earnedOf = (ids: AchievementId[]) => ids.filter((id) => achievements[id].earned).length;
  const tally = (ids: AchievementId[]) => `${formatNumber(earnedOf(ids))}/${formatNumber(ids.length)}`;

  const tabs = ACHIEVEMENT_GROUPS.map((value) => ({
    value,
    label: `${GROUPS[value].name} ${tally(idsIn(value))}`,
  }));
  const total = (
    <div className={styles.total}>
      <span>Seeded runs, Training and replays earn nothing.</span>
      <Meter
        label="Achievements earned"
        value={earnedOf(ACHIEVEMENT_IDS)}
        max={ACHIEVEMENT_IDS.length}
        color="var(--gold)"
        pips
      />
      <strong className="display">{tally(ACHIEVEMENT_IDS)}</strong>
    </div>
  );

  return (
    <Screen
      title="Achievements"
      header={<Tabs label="Kind of achievement" options={tabs} value={group} onChange={setGroup} />}
      actions={total}
      onBack={onBack}
      className={styles.cards}
    >
      {idsIn(group).map((id) => (
        <AchievementCard key={id} id={id} />
      ))}
    </Screen>
  );
}
