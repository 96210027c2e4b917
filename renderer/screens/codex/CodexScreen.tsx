import { Screen, Tabs } from '@renderer/ui';
import { useState } from 'react';
import styles from './CodexScreen.module.css';
import { CommandersPage } from './CommandersPage';
import { EnemiesPage } from './EnemiesPage';
import { ItemsPage } from './ItemsPage';
import { PowersPage } from './PowersPage';
import { RulesPage } from './RulesPage';
import { WeaponsPage } from './WeaponsPage';

const PAGES = {
  Rules: RulesPage,
  Weapons: WeaponsPage,
  Items: ItemsPage,
  Powers: PowersPage,
  Commanders: CommandersPage,
  Enemies: EnemiesPage,
};
type PageName = keyof typeof PAGES;
const TABS = (Object.keys(PAGES) as PageName[]).map((value) => ({ value, label: value }));

export function CodexScreen({ onBack }: { onBack: () => void }) {
  const [open, setOpen] = useState<PageName>('Rules');
  const Page = PAGES[open];
  return (
    <Screen
      title="Codex"
      header={<Tabs label="Chapter" options={TABS} value={open} onChange={setOpen} />}
      onBack={onBack}
      className={styles.codex}
    >
      <Page />
    </Screen>
  );
}
