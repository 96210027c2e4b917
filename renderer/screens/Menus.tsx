import { AchievementsScreen } from './achievements/AchievementsScreen';
import { CodexScreen } from './codex/CodexScreen';
import { DescentRecords, DescentSetup } from './descent/lazy';
import { LoadoutScreen } from './loadout/LoadoutScreen';
import { Activity, Suspense } from 'react';
import { MainMenu } from './menu/MainMenu';
import { goBack, usePages, type Page } from './parts/navigation';
import { OptionsScreen } from './options/OptionsScreen';
import { FiguresScreen } from './records/FiguresScreen';
import { HistoryScreen } from './records/HistoryScreen';
import { ScoresScreen } from './records/ScoresScreen';
import { ChallengeScreen } from './setup/ChallengeScreen';
import { CommanderScreen } from './setup/CommanderScreen';
import { DailyScreen } from './setup/DailyScreen';
import { VersusMenu } from './versus/lazy';

function MenuPage({ page }: { page: Page }) {
  switch (page.name) {
    case 'commander':
      return <CommanderScreen challenge={page.challenge} preferred={page.preferred} />;
    case 'daily':
      return <DailyScreen />;
    case 'challenges':
      return <ChallengeScreen />;
    case 'descent':
      return <DescentSetup />;
    case 'descentRecords':
      return <DescentRecords first={page.tab} />;
    case 'versus':
      return <VersusMenu />;
    case 'scores':
      return <ScoresScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'figures':
      return <FiguresScreen />;
    case 'achievements':
      return <AchievementsScreen onBack={goBack} />;
    case 'loadout':
      return <LoadoutScreen onBack={goBack} />;
    case 'codex':
      return <CodexScreen onBack={goBack} />;
    case 'options':
      return <OptionsScreen onBack={goBack} />;
  }
}

/** Covered pages are hidden, not dropped, so that going back finds them as they were left. */
export function Menus() {
  const pages = usePages((state) => state.pages);
  const modeAt = (depth: number) => (depth === pages.length ? 'visible' : 'hidden');
  return (
    <>
      <Activity mode={modeAt(0)}>
        <MainMenu />
      </Activity>
      {pages.map((page, index) => (
        <Activity key={page.name} mode={modeAt(index + 1)}>
          <Suspense>
            <MenuPage page={page} />
          </Suspense>
        </Activity>
      ))}
    </>
  );
}
