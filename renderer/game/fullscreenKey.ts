import { useGame } from './store';

/** F11 works on every screen, so it listens ahead of the bindings and of any dialog. */
export function watchFullscreenKey(setFullscreen: (fullscreen: boolean) => void): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'F11') return;
    event.preventDefault();
    if (!event.repeat) setFullscreen(!useGame.getState().settings.fullscreen);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
}
