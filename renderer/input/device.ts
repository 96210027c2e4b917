import { create } from 'zustand';

export type Device = 'keyboard' | 'mouse' | 'gamepad';

/** The device that the player touched last, and which gamepad was the last of those. */
export const useDevice = create<{ device: Device; pad: number }>()(() => ({ device: 'keyboard', pad: 0 }));

export function noteDevice(device: Device): void {
  if (document.documentElement.dataset.device === device) return;
  document.documentElement.dataset.device = device;
  useDevice.setState({ device });
}
