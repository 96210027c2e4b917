// Gives commands as a player does: by the default keys, and by clicks.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Aim } from '@shared/ballistics';
import type { Command, CommandOf, WareId } from '@shared/commands';
import { DEFAULT_KEYS, type Action } from '@shared/content/controls';
import { WEAPON_IDS, type WeaponId } from '@shared/content/weapons';
import { t } from '@shared/messages';
import type { RunResult } from '@shared/run';
import { SHELF_OF } from '@shared/shelves';
import type { PhaseView, RunView } from '@shared/view';
import { PATIENCE_MS } from './electron';
import type { GamePage } from './gamePage';

const DECISIONS: PhaseView['kind'][] = [
  'shop',
  'roll',
  'aim',
  'enemyRoll',
  'levelUp',
  'plant',
  'choice',
  'roundComplete',
  'gameOver',
];

const press = (game: GamePage, action: Action): Promise<void> => game.press(DEFAULT_KEYS[action]);

const isWeapon = (ware: WareId): ware is WeaponId => WEAPON_IDS.some((weapon) => weapon === ware);
export const wareName = (ware: WareId): string =>
  isWeapon(ware) ? t(`weapons.${ware}.name`) : t(`items.${ware}.name`);

/** The shop's tab on which a ware is sold. */
export const shelfTab = ({ page }: GamePage, ware: WareId): Locator =>
  page.getByRole('tab', { name: t(`screens.shop.shelves.${SHELF_OF[ware]}.name`), exact: true });

async function turnSlider(page: Page, name: string, target: number, up: Action, down: Action): Promise<void> {
  const slider = page.getByRole('slider', { name });
  const tenths = Math.round((target - Number(await slider.getAttribute('aria-valuenow'))) * 10);
  const key = DEFAULT_KEYS[tenths > 0 ? up : down];
  for (let step = 10; step <= Math.abs(tenths); step += 10) await page.keyboard.press(key);
  for (let step = 1; step <= Math.abs(tenths) % 10; step++) await page.keyboard.press(`Shift+${key}`);
}

/** To the nearest tenth, which is as fine as the keys go. */
export async function takeAim({ page }: GamePage, { angle, power }: Aim): Promise<void> {
  const axes = [
    ['Angle', angle, 'angleLeft', 'angleRight'],
    ['Power', power, 'powerUp', 'powerDown'],
  ] as const;
  for (const [name, value, up, down] of axes) {
    // A slow press is a held key, and takes extra steps: a player would correct for that too.
    await expect(async () => {
      await turnSlider(page, name, value, up, down);
      const shown = await page.getByRole('slider', { name }).getAttribute('aria-valuenow');
      expect(Number(shown)).toBe(Math.round(value * 10) / 10);
    }).toPass({ timeout: PATIENCE_MS });
  }
}

async function cycleTo(game: GamePage, label: string, wanted: string, action: Action): Promise<void> {
  const tile = game.page.getByRole('button', { name: new RegExp(`^${label}: `) });
  for (let presses = 0; presses <= WEAPON_IDS.length; presses++) {
    const shown = await tile.getAttribute('aria-label');
    if (shown?.split(/: |,/)[1] === wanted) return;
    await press(game, action);
  }
  throw new Error(`${label} "${wanted}" cannot be chosen.`);
}

/** Readies a shot without firing it. */
export async function readyShot(game: GamePage, { weapon, tint, ...aim }: CommandOf<'fire'>): Promise<void> {
  await cycleTo(game, 'Weapon', wareName(weapon), 'nextWeapon');
  if (tint) await cycleTo(game, 'Tint', t(`tints.${tint}`), 'tint');
  await takeAim(game, aim);
}

async function act(game: GamePage, name: 'Fire' | 'Accept', isFatal: boolean | undefined): Promise<void> {
  // Until then the key would count as a double tap.
  await expect(game.button(name)).toBeEnabled({ timeout: PATIENCE_MS });
  await press(game, 'act');
  if (isFatal) await game.button(`${name} Anyway`).click();
}

async function give(game: GamePage, command: Command, { phase, player }: RunView): Promise<void> {
  const { page } = game;
  const startingWith = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  switch (command.type) {
    case 'buy':
      await shelfTab(game, command.ware).click();
      return game.button(`Buy ${wareName(command.ware)}`).click();
    case 'undoBuy':
      await shelfTab(game, command.ware).click();
      return game.button(`Undo ${wareName(command.ware)}`).click();
    case 'startRound':
      return game.button('Start Round').click();
    case 'roll':
      return page.keyboard.press(`Digit${command.black}`);
    case 'reroll':
      if ('roll' in phase && phase.roll.worstDie === command.die) return press(game, 'reroll');
      return startingWith('(Black|Green) die').nth(command.die).click();
    case 'drive':
      return press(game, command.direction > 0 ? 'driveRight' : 'driveLeft');
    case 'useItem':
      await press(game, 'items');
      return startingWith(`${wareName(command.item)}, `).click();
    case 'crackDown':
      return press(game, 'crackDown');
    case 'fire':
      await readyShot(game, command);
      return act(
        game,
        'Fire',
        player.weapons.find(({ weapon }) => weapon === command.weapon)?.forecast?.fatal,
      );
    case 'acceptRoll':
      return act(game, 'Accept', 'forecast' in phase && phase.forecast.fatal);
    case 'levelUp':
      return startingWith(t(`powers.${command.power}.name`)).click();
    case 'continue':
      return game.button('Continue to Shop').click();
    case 'abandon':
      await press(game, 'pause');
      await game.button('Abandon Run').click();
      return page
        .locator('dialog[open]')
        .getByRole('button', { name: /^Abandon/ })
        .click();
  }
}

/** Gives one command, and returns once the game has taken it. */
export async function perform(game: GamePage, command: Command): Promise<void> {
  const before = await game.view();
  await give(game, command, before);
  await game.waitFor((view) => view !== before);
}

export const waitForDecision = (game: GamePage): Promise<RunView> => game.waitForPhase(...DECISIONS);

/** Holds the hurry key until the game next needs the player, or the run is over. */
export async function nextDecision(game: GamePage): Promise<RunView> {
  const view = await game.view();
  if (DECISIONS.includes(view.phase.kind)) return view;
  await game.page.keyboard.down(DEFAULT_KEYS.hurry);
  const next = await waitForDecision(game);
  await game.page.keyboard.up(DEFAULT_KEYS.hurry);
  return next;
}

/** Plays what `decide` says, a bot's choice for instance, until `isDone` at a decision or the run is over. */
export async function playUntil(
  game: GamePage,
  decide: (view: RunView) => Command,
  isDone: (view: RunView) => boolean = () => false,
): Promise<RunView> {
  for (;;) {
    const view = await nextDecision(game);
    if (view.phase.kind === 'gameOver' || isDone(view)) return view;
    await perform(game, decide(view));
  }
}

/** The most dice, and every shell dropped on the player's own tank. */
function courtDeath({ phase }: RunView): Command {
  switch (phase.kind) {
    case 'shop':
      return { type: 'startRound' };
    case 'roll':
      return { type: 'roll', black: phase.mostBlack };
    case 'aim':
      return { type: 'fire', weapon: 'basic', angle: 90, power: 10 };
    case 'enemyRoll':
      return { type: 'acceptRoll' };
    case 'levelUp':
      return { type: 'levelUp', power: phase.choices[0] ?? 'gunnery' };
    default:
      return { type: 'continue' };
  }
}

/** Plays the run on screen to its end, as quickly as it can be lost. */
export async function loseRun(game: GamePage): Promise<RunResult> {
  await game.waitFor(() => true);
  const { phase } = await playUntil(game, courtDeath);
  if (phase.kind !== 'gameOver') throw new Error('The run is not over.');
  return phase.result;
}
