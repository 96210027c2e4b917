import { Screen } from '@renderer/ui';
import { useState } from 'react';
import { Bonuses } from './Bonuses';
import styles from './LoadoutScreen.module.css';
import { Rack } from './Rack';
import { Showroom } from './Showroom';
import type { Garment } from './wardrobe';

export function LoadoutScreen({ onBack }: { onBack: () => void }) {
  const [trying, setTrying] = useState<Garment | null>(null);
  return (
    <Screen title="Loadout" actions={<Bonuses />} onBack={onBack} className={styles.loadout}>
      <div className={styles.racks}>
        <Rack kind="skin" label="Skin" upright onTry={setTrying} />
        <Rack kind="explosion" label="Explosions" upright onTry={setTrying} />
        <Rack kind="crosshair" label="Crosshair" onTry={setTrying} />
        <Rack kind="emote" label="Emote" onTry={setTrying} />
        <Rack kind="title" label="Title" onTry={setTrying} />
      </div>
      <Showroom trying={trying} />
    </Screen>
  );
}
