import { request } from '@renderer/game/connection';
import { onSystemMotionChange } from '@renderer/game/motion';
import { cues, gameEvents, sceneCuts } from '@renderer/game/signals';
import { useGame } from '@renderer/game/store';
import type { Widths } from './display/backing';
import { openDisplay, type DisplayKind } from './display/display';
import { Labels } from './effects/labels';
import { Projector } from './projector';

/** Repainting every layer is slow, so while the window is dragged the canvas is only stretched. */
const RESIZE_DELAY_MS = 120;

const widthOf = (element: Element): number => element.getBoundingClientRect().width * devicePixelRatio;

/** Puts a display in `host` and feeds it the game. Returns the function that takes it down. */
export function mountStage(host: HTMLElement, kind: DisplayKind, onContextLost: () => void): () => void {
  const mounted = new AbortController();
  const { signal } = mounted;

  void openDisplay(kind).then((display) => {
    if (signal.aborted) {
      display.destroy();
      return;
    }
    display.canvas.dataset.renderer = display.kind;
    host.prepend(display.canvas);
    const widths = (): Widths => ({
      field: widthOf(host),
      wing: (widthOf(display.canvas) - widthOf(host)) / 2,
    });
    const projector = new Projector(display, new Labels(host), widths());

    // An accelerated 2D canvas can be lost too, and takes the baked layers with it.
    for (const loss of ['webglcontextlost', 'contextrestored'])
      display.canvas.addEventListener(
        loss,
        () => {
          if (useGame.getState().session?.paused === false) void request('pause', true);
          onContextLost();
        },
        { signal },
      );

    let resizing: number | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(resizing);
      resizing = window.setTimeout(() => {
        projector.resize(widths());
      }, RESIZE_DELAY_MS);
    });
    observer.observe(display.canvas, { box: 'device-pixel-content-box' });

    const subscriptions = [
      useGame.subscribe((snapshot) => {
        projector.follow(snapshot);
      }),
      onSystemMotionChange(() => {
        projector.wake();
      }),
      sceneCuts.listen(() => {
        projector.cut();
      }),
      gameEvents.listen(({ event, view, before }) => projector.scene?.react?.(event, view, before)),
      cues.listen((cue) => {
        if (cue === 'emote') projector.scene?.emote?.();
      }),
    ];
    signal.addEventListener('abort', () => {
      for (const stop of subscriptions) stop();
      observer.disconnect();
      clearTimeout(resizing);
      projector.destroy();
    });
  });

  return () => {
    mounted.abort();
  };
}
