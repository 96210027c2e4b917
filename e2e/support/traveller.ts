// Plays a Descent as a player does: its scenes by clicks, and its fights by the keys.
import type { Bot } from '@main/bots/bot';
import { createDescentBot } from '@main/bots/descent/bot';
import type { Command, CommandOf } from '@shared/commands';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import type { GamePage } from './gamePage';
import { nextDecision, perform, wareName } from './player';

const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** The expert, with an aim no finer than the keys'. */
export function guideFor(seed: string): Bot {
  const bot = createDescentBot('expert', seed);
  return {
    decide(view) {
      const command = bot.decide(view);
      if (command.type !== 'fire') return command;
      return { ...command, angle: toTenths(command.angle), power: toTenths(command.power) };
    },
  };
}

async function choose(game: GamePage, id: string, { descent }: RunView): Promise<void> {
  const { page } = game;
  const isSale = id.startsWith('sell-');
  if (descent?.scene?.kind === 'shop')
    await page.getByRole('tab', { name: t(isSale ? 'descent.shop.sell' : 'descent.shop.buy') }).click();
  await page.locator(`[data-offer="${id}"], [data-node="${id}"]`).click();
  if (isSale)
    await page
      .getByRole('dialog')
      .getByRole('button', { name: t('descent.shop.sell') })
      .click();
}

async function refit(game: GamePage, { mod, to }: CommandOf<'refit'>): Promise<void> {
  const holder = to ? wareName(to) : t('descent.build.spares');
  await game.button('Build').click();
  await game
    .button(new RegExp(`: ${t(`mods.${mod}.name`)}$`))
    .first()
    .click();
  await game.button(`${holder}: empty`).first().click();
  await game.button('Close').click();
}

async function give(game: GamePage, command: Command, view: RunView): Promise<void> {
  if (command.type === 'choose') await choose(game, command.option, view);
  else if (command.type === 'refit') await refit(game, command);
  else return perform(game, command);
  await game.waitFor((next) => next !== view);
}

/** Does as the guide says, until `isDone` at a decision or the Descent is over. */
export async function follow(
  game: GamePage,
  guide: Bot,
  isDone: (view: RunView) => boolean = () => false,
): Promise<RunView> {
  for (;;) {
    const view = await nextDecision(game);
    if (view.phase.kind === 'gameOver' || isDone(view)) return view;
    await give(game, guide.decide(view), view);
  }
}
