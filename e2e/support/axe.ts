import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** What axe finds serious or critical on the page as it stands. */
export async function graveFindings(page: Page): Promise<string[]> {
  // Its source is long, so a page is sent it only once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // Electron cannot open the blank page in which axe otherwise collates its results.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
