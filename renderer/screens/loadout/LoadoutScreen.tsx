import { Screen } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState } from 'react';
import { Bonuses } from './Bonuses';
import styles from './LoadoutScreen.module.css';
import { Rack } from './Rack';
import { Showroom } from './Showroom';
import type { Garment } from './wardrobe';

export function LoadoutScreen({ onBack }: { onBack: () => void }) {
  const [trying, setTrying] = useState<Garment | null>(null);
  return (
    <Screen
      title={t('screens.loadout.title')}
      actions={<Bonuses />}
      onBack={onBack}
      className={styles.loadout}
    >
      <div className={styles.racks}>
        <Rack kind="skin" upright onTry={setTrying} />
        <Rack kind="explosion" upright onTry={setTrying} />
        <Rack kind="crosshair" onTry={setTrying} />
        <Rack kind="emote" onTry={setTrying} />
        <Rack kind="title" onTry={setTrying} />
      </div>
      <Showroom trying={trying} />
    </Screen>
  );
}
