import { expect, test } from '../support';
import { graveFindings } from '../support/axe';
import { findOverflow } from './testing/overflow';
import { faultsInPseudo, findUntranslated } from './testing/pseudo';
import { TOURS } from './testing/tours';

const SMALLEST_WINDOW = { width: 1024, height: 576 };

for (const [name, { prepare, walk }] of Object.entries(TOURS)) {
  test(`each screen that a ${name} sees passes axe, and fits the smallest window at the largest text in English and a longer language`, async ({
    launch,
  }) => {
    // Reduced motion, so that no screen is measured half-way through arriving.
    const game = await launch({
      ...prepare({ textSize: 'largest', reducedMotion: 'on' }),
      size: SMALLEST_WINDOW,
    });
    const { page } = game;
    await walk(game, async (screen) => {
      expect.soft(await graveFindings(page), `${screen}: axe`).toEqual([]);
      expect.soft(await page.evaluate(findOverflow), `${screen}: overflow`).toEqual([]);
      expect.soft(await faultsInPseudo(game), `${screen}: pseudo-language`).toEqual([]);
    });

    expect(await page.evaluate(findUntranslated), 'the check notices English').not.toEqual([]);
    await page.evaluate(() => document.documentElement.style.setProperty('--text-scale', '5'));
    expect(await page.evaluate(findOverflow), 'the check notices text that is far too large').not.toEqual([]);
  });
}
