import { Screen, Tabs } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState } from 'react';
import styles from './CodexScreen.module.css';
import { CommandersPage } from './CommandersPage';
import { EnemiesPage } from './EnemiesPage';
import { ItemsPage } from './ItemsPage';
import { PowersPage } from './PowersPage';
import { FieldPage, RulesPage } from './RulesPage';
import { WeaponsPage } from './WeaponsPage';

const PAGES = {
  rules: RulesPage,
  field: FieldPage,
  weapons: WeaponsPage,
  items: ItemsPage,
  powers: PowersPage,
  commanders: CommandersPage,
  enemies: EnemiesPage,
};
type PageName = keyof typeof PAGES;
const PAGE_NAMES = Object.keys(PAGES) as PageName[];

export function CodexScreen({ onBack }: { onBack: () => void }) {
  const [open, setOpen] = useState<PageName>('rules');
  const Page = PAGES[open];
  const tabs = PAGE_NAMES.map((value) => ({ value, label: t(`codex.chapters.${value}`) }));
  return (
    <Screen
      title={t('codex.title')}
      header={<Tabs label={t('codex.chapter')} options={tabs} value={open} onChange={setOpen} />}
      onBack={onBack}
      className={styles.codex}
    >
      <Page />
    </Screen>
  );
}
