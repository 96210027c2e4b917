// A gamepad with the standard mapping, in place of the browser's list of real ones.
import type { JSHandle, Page } from '@playwright/test';
import { settled } from './settled';

// prettier-ignore
const BUTTONS = [
  'A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'L3', 'R3', 'up', 'down', 'left', 'right',
] as const;
export type PadButton = (typeof BUTTONS)[number];

interface Posture {
  pressed: boolean[];
  axes: number[];
}

interface Device {
  reads: number;
  plug: (isIn: boolean) => void;
  /** Holds a posture until the game has read it once, then lets go. */
  strike: (posture: Posture) => Promise<void>;
  /** Takes a posture, and keeps it once the game has read it. */
  hold: (posture: Posture) => Promise<void>;
}

const REST: Posture = { pressed: BUTTONS.map(() => false), axes: [0, 0, 0, 0] };

const pressing = (buttons: PadButton[]): Posture => ({
  ...REST,
  pressed: BUTTONS.map((button) => buttons.includes(button)),
});

export class SimulatedPad {
  /** It starts unplugged. Several need a `place` each in the browser's list, from 0 up. */
  static async beside(page: Page, place = 0): Promise<SimulatedPad> {
    const device = await page.evaluateHandle(
      ({ rest, place }): Device => {
        let [posture, isPlugged] = [rest, false];
        let onRead: (() => void) | undefined;
        const read = (next: Posture) => new Promise<void>((resolve) => ([posture, onRead] = [next, resolve]));
        const made: Device = {
          reads: 0,
          plug: (isIn) => {
            isPlugged = isIn;
            window.dispatchEvent(new Event(isIn ? 'gamepadconnected' : 'gamepaddisconnected'));
          },
          hold: read,
          strike: (next) => read(next).then(() => read(rest)),
        };
        const others = navigator.getGamepads.bind(navigator);
        navigator.getGamepads = () => {
          made.reads++;
          onRead?.();
          const pad = {
            mapping: 'standard',
            axes: posture.axes,
            buttons: posture.pressed.map((pressed) => ({ pressed })),
          };
          const pads = place === 0 ? [] : [...others()];
          pads[place] = isPlugged ? (pad as unknown as Gamepad) : null;
          return pads;
        };
        return made;
      },
      { rest: REST, place },
    );
    return new SimulatedPad(page, device);
  }

  private constructor(
    private readonly page: Page,
    private readonly device: JSHandle<Device>,
  ) {}

  /** How often the game has asked for the state of the pads. */
  reads(): Promise<number> {
    return this.device.evaluate(({ reads }) => reads);
  }

  plug(isIn = true): Promise<void> {
    return this.device.evaluate(({ plug }, isIn) => plug(isIn), isIn);
  }

  /** Presses on purpose, as soon as the screen that is showing will take it. */
  async tap(...buttons: PadButton[]): Promise<void> {
    await settled(this.page);
    await this.tapAtOnce(...buttons);
  }

  tapAtOnce(...buttons: PadButton[]): Promise<void> {
    return this.strike(pressing(buttons));
  }

  /** These and no others, until its next move. */
  hold(...buttons: PadButton[]): Promise<void> {
    return this.device.evaluate(({ hold }, posture) => hold(posture), pressing(buttons));
  }

  /** Left stick x and y, then the right's. */
  flick(axes: number[]): Promise<void> {
    return this.strike({ ...REST, axes });
  }

  private strike(posture: Posture): Promise<void> {
    return this.device.evaluate(({ strike }, posture) => strike(posture), posture);
  }
}
