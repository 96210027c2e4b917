// Walks that stop at every screen of the Descent.
import { sceneOfEvent } from '@main/sim/modes/descent/scenes/events';
import { stockShelf } from '@main/sim/modes/descent/scenes/shop';
import { BOSS_IDS, FOE_IDS } from '@shared/content/descent/bestiary';
import { EVENT_IDS } from '@shared/content/descent/events';
import { RELIC_IDS } from '@shared/content/descent/relics';
import type { Game } from '../../support';
import { descentScene, finishedDescent, lastShot } from './descents';
import { radio, tab } from './locators';
import { everythingInReach, folderWith } from './profiles';
import type { Tour } from './tour';

const SPOILS = {
  pay: 250,
  goal: { id: 'rupture-kill', pay: 200 },
  feats: [
    { id: 'chain', pay: 50 },
    { id: 'long-drop', pay: 50 },
  ],
  repaired: 0,
  settled: 1,
};
const PRIZES = [
  { kind: 'weapon', id: 'napalm' },
  { kind: 'mod', id: 'homing-fin' },
  { kind: 'relic', id: 'millstone' },
];

export const offer = ({ page }: Game, id: string) => page.locator(`[data-offer="${id}"]`);

export const traveller: Tour = {
  prepare(settings) {
    const run = descentScene({
      act: 3,
      stops: 2,
      madness: 18,
      isLaden: true,
      scenes: (traveller) => [
        { kind: 'arrival' },
        { kind: 'reward', from: 'fight', won: true, prizes: PRIZES, spoils: SPOILS },
        { kind: 'shop', shelf: stockShelf(traveller, 0), rerolls: 0 },
        { kind: 'camp' },
        { kind: 'recut' },
        sceneOfEvent(traveller, 'the-ear'),
        { kind: 'power' },
      ],
    });
    return { run, settings };
  },
  async walk(game, visit) {
    const { page } = game;
    const stop = async (name: string, way: ReturnType<Game['button']>) => {
      await way.waitFor();
      await visit(name);
      await way.click();
    };
    await stop('Arrival', game.button('Drive On'));
    await stop('Reward', offer(game, 'take-0'));
    await stop('Making room', offer(game, 'drop-heavy-roller'));
    await offer(game, 'buy-2').click();
    await page.getByText('Sold').waitFor();
    await stop('Descent shop', tab(game, 'Sell'));
    await stop('Selling', game.button('Drive On'));
    await stop('Camp', offer(game, 'socket'));
    await stop('Socket', offer(game, 'napalm'));
    await stop('Recut', offer(game, 'cut-0-3'));
    await stop('Event', offer(game, 'lullaby'));
    await stop('Stake', offer(game, 'black-0'));
    await stop('Throw', game.button('Accept'));
    await stop('Aftermath', game.button('Drive On'));
    await stop(
      'Descent level-up',
      page.getByRole('region', { name: 'Level up' }).getByRole('button').first(),
    );
    await page.getByRole('list', { name: 'Map' }).waitFor();
    await stop('Map', game.button('Build'));
    await game.button(/: Drill Bit$/).click();
    await stop('Build', game.button('Close'));
  },
};

export const victor: Tour = {
  prepare(settings) {
    const met = [
      ...RELIC_IDS.filter((_, place) => place % 3 !== 1).map((id) => `relic:${id}`),
      ...[...FOE_IDS.slice(0, 9), ...BOSS_IDS.slice(1)].map((id) => `foe:${id}`),
      ...EVENT_IDS.slice(3).map((id) => `event:${id}`),
    ];
    const progress = { ...everythingInReach(), descent: { depths: { occultist: 10 }, met, beaten: [] } };
    return {
      dataFolder: folderWith({ settings, progress, runs: [finishedDescent()], state: lastShot(17) }),
      resume: true,
    };
  },
  async walk(game, visit) {
    const { page } = game;
    await game.button('Go On').waitFor();
    await visit('Ending');
    await game.button('Skip').click();
    await game.button('On to Depth 1').waitFor();
    await visit('Summary');
    await game.button('Main Menu').click();

    await game.button('The Descent').click();
    await radio(game, /^Occultist/).click();
    for (let depth = 0; depth < 10; depth++) await game.button('Deeper').click();
    await visit('Descent set-up');
    await game.button('Daily Descent').click();
    await visit('Daily Descent');
    await game.press('Escape');
    await game.button('Records').click();
    await game.button('Details').last().waitFor();
    await visit('Descent board');
    await game.button('Details').last().click();
    await visit('Descent details');
    await game.press('Escape');
    await tab(game, 'Statistics').click();
    await page.getByRole('group', { name: 'Relic' }).waitFor();
    await visit('Descent statistics');
    await game.press('Escape');
    await game.button('Begin Descent').waitFor();
    await game.press('Escape');

    await game.button('Codex').click();
    await radio(game, 'The Descent').click();
    for (const chapter of ['Relics', 'Bosses', 'Events', 'Depths']) {
      await tab(game, chapter).click();
      await visit(`Codex ${chapter}`);
    }
  },
};
