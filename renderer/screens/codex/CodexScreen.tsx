import { useGame } from '@renderer/game/store';
import { Choice, Screen, Tabs } from '@renderer/ui';
import { t } from '@shared/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import styles from './CodexScreen.module.css';
import { CommandersPage } from './CommandersPage';
import { EnemiesPage } from './EnemiesPage';
import { ItemsPage } from './ItemsPage';
import { PowersPage } from './PowersPage';
import { FieldPage, RulesPage } from './RulesPage';
import { WeaponsPage } from './WeaponsPage';

const DescentCodex = lazy(async () => ({
  default: (await import('../descent/codex/DescentCodex')).DescentCodex,
}));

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

function Basics({ shelf, onBack }: { shelf: ReactNode; onBack: () => void }) {
  const [open, setOpen] = useState<PageName>('rules');
  const Page = PAGES[open];
  const tabs = PAGE_NAMES.map((value) => ({ value, label: t(`codex.chapters.${value}`) }));
  return (
    <Screen
      title={t('codex.title')}
      header={<Tabs label={t('codex.chapter')} options={tabs} value={open} onChange={setOpen} />}
      actions={shelf}
      onBack={onBack}
      className={styles.codex}
    >
      <Page />
    </Screen>
  );
}

const BOOKS = { basics: Basics, descent: DescentCodex };

/** It opens at the book of the run on screen. */
export function CodexScreen({ onBack }: { onBack: () => void }) {
  const isDescending = useGame(({ view }) => view?.descent !== undefined);
  const [book, setBook] = useState<keyof typeof BOOKS>(isDescending ? 'descent' : 'basics');
  const Book = BOOKS[book];
  const books = [
    { value: 'basics', label: t('descent.codex.basics') },
    { value: 'descent', label: t('modes.descent') },
  ] as const;
  const shelf = <Choice label={t('descent.codex.book')} options={books} value={book} onChange={setBook} />;
  return (
    <Suspense>
      <Book shelf={shelf} onBack={onBack} />
    </Suspense>
  );
}
