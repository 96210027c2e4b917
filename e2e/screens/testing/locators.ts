import type { Locator } from '@playwright/test';
import type { Game } from '../../support';

export const tab = ({ page }: Game, name: string): Locator => page.getByRole('tab', { name, exact: true });

export const radio = ({ page }: Game, name: string | RegExp): Locator =>
  page.getByRole('radio', { name, exact: true });

export const toasts = ({ page }: Game): Locator => page.getByRole('log', { name: 'Notices' });

/** The value of a labelled figure. */
export const figure = (within: Locator, label: string): Locator =>
  within.locator(`dt:text-is("${label}") + dd`);
