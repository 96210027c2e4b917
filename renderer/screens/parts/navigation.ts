import type { ChallengeId } from '@shared/content/challenges';
import type { CommanderId } from '@shared/content/commanders';
import { create } from 'zustand';

export type Page =
  | { name: 'commander'; challenge?: ChallengeId; preferred?: CommanderId }
  | { name: 'descentRecords'; tab: 'descent' | 'history' }
  | {
      name:
        | 'daily'
        | 'challenges'
        | 'descent'
        | 'versus'
        | 'scores'
        | 'history'
        | 'figures'
        | 'achievements'
        | 'loadout'
        | 'codex'
        | 'options';
    };

/** The pages that lie open on top of the main menu, innermost last. */
export const usePages = create<{ pages: Page[] }>()(() => ({ pages: [] }));

/** A page that is open already is not opened twice. */
export const openPage = (page: Page): void =>
  usePages.setState(({ pages }) => ({ pages: [...pages.filter(({ name }) => name !== page.name), page] }));
export const goBack = (): void => usePages.setState(({ pages }) => ({ pages: pages.slice(0, -1) }));
export const closePages = (): void => usePages.setState({ pages: [] });
