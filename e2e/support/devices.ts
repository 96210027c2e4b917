// A player who has only one device to hand.
import { expect, type Locator } from '@playwright/test';
import type { Aim } from '@shared/ballistics';
import type { Command } from '@shared/commands';
import { MAX_POWER } from '@shared/content/field';
import { t } from '@shared/messages';
import type { Game } from './game';
import { SimulatedPad, type PadButton } from './pad';
import { shelfTab, takeAim, wareName } from './player';

type Direction = 'left' | 'right' | 'up' | 'down';

export interface Hands {
  /** Gets to a button, on a menu or in a picker, and presses it. */
  choose: (button: Locator) => Promise<void>;
  openTab: (tab: Locator) => Promise<void>;
  roll: (black: number) => Promise<void>;
  rerollFirstDie: () => Promise<void>;
  drive: (direction: -1 | 1) => Promise<void>;
  openItems: () => Promise<void>;
  openWeapons: () => Promise<void>;
  openRangePanel: () => Promise<void>;
  /** Moves a menu's slider to the right. */
  slide: (slider: Locator) => Promise<void>;
  nextTarget: () => Promise<void>;
  load: (weaponName: string) => Promise<void>;
  aim: (aim: Aim) => Promise<void>;
  act: (button: Locator) => Promise<void>;
}

const MOST_PRESSES = 60;

async function repeatUntil(goal: Locator, press: () => Promise<void>): Promise<void> {
  for (let presses = 0; presses < MOST_PRESSES && (await goal.count()) === 0; presses++) await press();
  expect(await goal.count(), `${String(goal)} was reached`).toBe(1);
}

/** Walks the focus towards `target` as someone looking at the screen would, trying another way at a dead end. */
export async function steerTo(target: Locator, push: (direction: Direction) => Promise<void>): Promise<void> {
  const visits = new Map<string, number>();
  await repeatUntil(target.and(target.page().locator(':focus')), async () => {
    const { place, ways } = await target.evaluate((element) => {
      const current = document.activeElement ?? document.body;
      const [there, here] = [element.getBoundingClientRect(), current.getBoundingClientRect()];
      const down: Direction = there.top > here.top ? 'down' : 'up';
      const across: Direction = there.left > here.left ? 'right' : 'left';
      const isLevel = there.top < here.bottom && there.bottom > here.top;
      const ways: Direction[] = isLevel ? [across, down] : [down, across];
      // Sideways would move the slider instead.
      return { place: `${here.x} ${here.y}`, ways: current.matches('[type=range]') ? [down] : ways };
    });
    const visit = visits.get(place) ?? 0;
    visits.set(place, visit + 1);
    await push(ways[visit % ways.length] ?? 'down');
  });
}

const opened = (tab: Locator): Locator => tab.and(tab.page().locator('[aria-selected=true]'));
const loaded = (game: Game, name: string): Locator => game.button(new RegExp(`^Weapon: ${name},`));
const firstDie = (game: Game): Locator => game.button(/^Black die/).first();
const handful = (game: Game, black: number): Locator => game.button(new RegExp(`^Roll ${black} black`));
const slider = (game: Game, name: string): Locator => game.page.getByRole('slider', { name });

/** Takes whole steps until the slider shows `wanted`. */
async function stepTo(
  control: Locator,
  wanted: number,
  step: (isUp: boolean) => Promise<void>,
): Promise<void> {
  const gap = wanted - Number(await control.getAttribute('aria-valuenow'));
  for (let steps = 0; steps < Math.abs(gap); steps++) await step(gap > 0);
  await expect(control).toHaveAttribute('aria-valuenow', String(wanted));
}

function keyboardHands(game: Game): Hands {
  const press = (key: string): Promise<void> => game.press(key);
  const arrows = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };
  return {
    choose: async (button) => {
      await steerTo(button, (direction) => press(arrows[direction]));
      await press('Enter');
    },
    openTab: (tab) => repeatUntil(opened(tab), () => press('PageDown')),
    roll: (black) => press(`Digit${black}`),
    rerollFirstDie: async () => {
      await repeatUntil(firstDie(game).and(game.page.locator(':focus')), () => press('Tab'));
      await press('Enter');
    },
    drive: (direction) => press(direction > 0 ? 'KeyD' : 'KeyA'),
    openItems: () => press('KeyI'),
    openWeapons: () => press('KeyW'),
    openRangePanel: () => press('KeyV'),
    slide: async (control) => {
      await steerTo(control, (direction) => press(arrows[direction]));
      await press(arrows.right);
    },
    nextTarget: () => press('KeyX'),
    load: (name) => repeatUntil(loaded(game, name), () => press('KeyE')),
    aim: (aim) => takeAim(game, aim),
    act: () => press('Space'),
  };
}

function mouseHands(game: Game): Hands {
  const { mouse } = game.page;
  const set = async (name: string, value: number, share: number): Promise<void> => {
    const control = slider(game, name);
    const { width, height } = await control.evaluate(
      (element) => element.getBoundingClientRect().toJSON() as DOMRect,
    );
    await control.click({ position: { x: Math.min(width - 1, Math.max(1, share * width)), y: height / 2 } });
    await stepTo(control, value, (isUp) => mouse.wheel(0, isUp ? -120 : 120));
  };
  return {
    choose: (button) => button.click(),
    openTab: (tab) => tab.click(),
    roll: (black) => handful(game, black).click(),
    rerollFirstDie: () => firstDie(game).click(),
    drive: (direction) => game.button(direction > 0 ? 'Drive right' : 'Drive left').click(),
    openItems: () => game.button('Items').click(),
    openWeapons: () => game.button(/^Weapon:/).click(),
    openRangePanel: () => game.button('Set Up').click(),
    slide: async (control) => {
      const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
      await control.click({ position: { x: 0.7 * width, y: height / 2 } });
    },
    nextTarget: () =>
      game
        .button(/^Aim at/)
        .and(game.page.locator('[aria-current=false]'))
        .first()
        .click(),
    load: async (name) => {
      await game.button(/^Weapon:/).click();
      await game.button(new RegExp(`^${name},`)).click();
    },
    aim: async ({ angle, power }) => {
      const { min, max } = (await game.view()).tuning.angles;
      await set('Angle', angle, (max - angle) / (max - min));
      await set('Power', power, power / MAX_POWER);
    },
    act: (button) => button.click(),
  };
}

export function padHands(game: Game, pad: SimulatedPad): Hands {
  const tap = (button: PadButton): Promise<void> => pad.tap(button);
  return {
    choose: async (button) => {
      await steerTo(button, tap);
      await tap('A');
    },
    openTab: (tab) => repeatUntil(opened(tab), () => tap('RB')),
    roll: async (black) => {
      await repeatUntil(handful(game, black).and(game.page.locator('[aria-current=true]')), () => tap('X'));
      await expect(game.button('Roll')).toBeEnabled();
      await tap('A');
    },
    rerollFirstDie: async () => {
      await tap('View');
      await steerTo(firstDie(game), tap);
      await tap('A');
      await tap('B');
    },
    drive: (direction) => pad.flick([0, 0, direction, 0]),
    openItems: () => tap('B'),
    openWeapons: () => pad.flick([0, 0, 0, -1]),
    openRangePanel: async () => {
      await tap('View');
      await tap('A');
    },
    slide: async (control) => {
      await steerTo(control, tap);
      await tap('right');
    },
    nextTarget: () => pad.flick([0, 0, 0, 1]),
    load: (name) => repeatUntil(loaded(game, name), () => tap('RB')),
    aim: async ({ angle, power }) => {
      await stepTo(slider(game, 'Angle'), angle, (isUp) => pad.flick([isUp ? -1 : 1, 0, 0, 0]));
      await stepTo(slider(game, 'Power'), power, (isUp) => tap(isUp ? 'up' : 'down'));
    },
    act: () => tap('A'),
  };
}

async function pluggedPadHands(game: Game): Promise<Hands> {
  const pad = await SimulatedPad.beside(game.page);
  await pad.plug();
  return padHands(game, pad);
}

export const DEVICES = { keyboard: keyboardHands, mouse: mouseHands, gamepad: pluggedPadHands };

export async function giveBy(hands: Hands, game: Game, command: Command): Promise<void> {
  const choose = async (name: string | RegExp): Promise<void> => {
    await game.button(name).waitFor();
    await hands.choose(game.button(name));
  };
  const act = async (name: string): Promise<void> => {
    await expect(game.button(name)).toBeEnabled();
    await hands.act(game.button(name));
  };
  switch (command.type) {
    case 'buy':
      await shelfTab(game, command.ware).waitFor();
      await hands.openTab(shelfTab(game, command.ware));
      return choose(`Buy ${wareName(command.ware)}`);
    case 'startRound':
      return choose('Start Round');
    case 'roll':
      return hands.roll(command.black);
    case 'reroll':
      expect(command.die).toBe(0);
      return hands.rerollFirstDie();
    case 'drive':
      return hands.drive(command.direction);
    case 'useItem':
      await hands.openItems();
      return choose(new RegExp(`^${wareName(command.item)},`));
    case 'fire':
      await hands.load(wareName(command.weapon));
      await hands.aim(command);
      return act('Fire');
    case 'acceptRoll':
      return act('Accept');
    case 'levelUp':
      return choose(new RegExp(`^${t(`powers.${command.power}.name`)}`));
    case 'continue':
      return choose('Continue to Shop');
    default:
      throw new Error(`No hands are taught to ${command.type}.`);
  }
}
