import type { Language } from '@shared/messages/languages';
import type { GamePage } from '../../support/gamePage';

/** The environment of a system set to a locale such as `de_DE`. */
export const inLocale = (locale: string): Record<string, string> => ({
  LANG: `${locale}.UTF-8`,
  LC_ALL: `${locale}.UTF-8`,
  LANGUAGE: locale,
});

/** Changes the language where no picker is in reach, and waits until the screen is laid out in it. */
export async function speak({ page }: GamePage, language: Language): Promise<void> {
  await page.evaluate(async (language) => {
    await window.scorched.request('changeSettings', { language });
    while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  }, language);
}
