// Films a shot on a stage of its own, by a clock of its own, so that a slow computer makes as smooth a clip as a fast one.
import { useGame } from '@renderer/game/store';
import type { Take } from '@shared/clip';
import { FIELD_WIDTH, TICKS_PER_SECOND } from '@shared/content/field';
import { t } from '@shared/messages';
import { applyPatch } from '@shared/patch';
import { weaponName } from '@shared/words/names';
import { BattleScene } from '../battleScene';
import { openDisplay } from '../display/display';
import { lookOf } from '../look';
import { matchStaging } from '../matchStaging';
import { createPen, releasePen } from '../paint/pen';
import type { Scene } from '../scene';
import { Captions } from './captions';
import { openEncoder, type Encoder } from './encoder';

const SIZE = { width: 1280, height: 720 };
const TICKS_PER_FRAME = 2;
/** Without a GPU, redrawing the page costs as much as a frame of the clip. */
const TICKS_PER_REPORT = 20;
const BREADTH = { scale: SIZE.width / FIELD_WIDTH, wing: 0, display: 'canvas' } as const;

/** The weapon, or nothing for a volley of several kinds. */
function titleOf({ ticks }: Take): string {
  const fired = ticks.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'fired' ? event.weapon : [])),
  );
  const [weapon, other] = new Set(fired);
  return weapon && !other ? weaponName(weapon) : t('replay.title');
}

/** The bytes of a video file. Null if it was cancelled. */
export async function filmTake(
  take: Take,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer> | null> {
  let { view } = take;
  const { battle } = view;
  if (!battle) throw new Error('The take has no battle.');
  const look = { ...lookOf(useGame.getState()), speed: 1, isReplay: true };
  const descent = view.descent && (await import('../descent/scenes'));
  const display = await openDisplay('canvas');
  const pen = createPen(SIZE.width, SIZE.height, true);
  const captions = new Captions(pen, look, titleOf(take));
  let scene: Scene | undefined;
  let encoder: Encoder | undefined;
  try {
    await captions.loadFonts(view);
    encoder = await openEncoder(pen.canvas, TICKS_PER_SECOND / TICKS_PER_FRAME);
    display.resize(SIZE.width, SIZE.height);
    scene =
      descent?.openScene(BREADTH, look, captions, view) ??
      new BattleScene(BREADTH, look, captions, view, battle, view.match && matchStaging(view));
    scene.container.scale.set(BREADTH.scale);
    const startedAt = performance.now() / 1000;
    const dt = TICKS_PER_FRAME / TICKS_PER_SECOND;

    for (const [tick, { patch, events }] of take.ticks.entries()) {
      const time = tick / TICKS_PER_SECOND;
      const before = view;
      view = applyPatch(before, patch);
      scene.observe?.(view, startedAt + time);
      for (const event of events) scene.react?.(event, view, before);
      if (tick % TICKS_PER_FRAME > 0) continue;

      const drift = look.calm ? 0 : time;
      const shake = scene.draw({ now: startedAt + time, dt, time, drift, isLast: true, look });
      scene.container.position.set(Math.round(shake.x * BREADTH.scale), Math.round(shake.y * BREADTH.scale));
      display.render(scene.container, { bloom: false, crt: false });
      pen.resetTransform();
      pen.drawImage(display.canvas, 0, 0);
      pen.scale(BREADTH.scale, BREADTH.scale);
      captions.draw(view, dt);
      await encoder.addFrame();
      if (tick % TICKS_PER_REPORT === 0) onProgress(tick / take.ticks.length);
      // Lets the page draw its progress, and hear of Cancel. A timer would crawl in a hidden window.
      await scheduler.postTask(() => undefined);
      if (signal.aborted) return null;
    }
    return await encoder.finish();
  } finally {
    scene?.destroy();
    display.destroy();
    releasePen(pen);
    await encoder?.close();
  }
}
