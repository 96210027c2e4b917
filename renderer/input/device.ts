import { create } from 'zustand';

export type Device = 'keyboard' | 'mouse' | 'gamepad';

/** The device that the player touched last. */
export const useDevice = create<{ device: Device }>()(() => ({ device: 'keyboard' }));

export function noteDevice(device: Device): void {
  if (document.documentElement.dataset.device === device) return;
  document.documentElement.dataset.device = device;
  useDevice.setState({ device });
}
