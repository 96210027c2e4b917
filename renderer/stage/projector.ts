import { useGame } from '@renderer/game/store';
import { callsignOf } from '@shared/content/callsigns';
import { FIELD_WIDTH } from '@shared/content/field';
import { TRACK } from '@shared/content/madness';
import type { Snapshot } from '@shared/ipc';
import { clamp } from '@shared/math';
import type { RunView } from '@shared/view';
import { Container } from 'pixi.js';
import { BattleScene } from './battleScene';
import type { Breadth } from './breadth';
import { backingSize, type Widths } from './display/backing';
import type { Display } from './display/display';
import type { Labels } from './effects/labels';
import type { Look } from './frame';
import { lookOf } from './look';
import { matchStaging } from './matchStaging';
import type { Scene } from './scene';
import { TitleScene } from './titleScene';

/** After a stall the picture carries on from where it was, instead of leaping ahead. In seconds. */
const LONGEST_FRAME = 0.1;
const FADE_IN_MS = 300;
/** With reduced motion, the picture behind the screens stops changing this soon after the game does. In seconds. */
const SETTLING = 1.5;

function sceneNameOf(view: RunView | null): string {
  if (view?.descent && !view.battle) return `act ${view.descent.act}`;
  return view ? `${view.battle ? 'battle' : 'shop'} ${view.round.number}` : 'title';
}

let descentScenes: typeof import('./descent/scenes') | undefined;

/** Keeps the right scene on one display, at the right size, and draws it each frame in which it may have changed. */
export class Projector {
  private readonly root = new Container();
  private showing: { scene: Scene; name: string } | null = null;
  /** A scene that is only rebuilt, as after a resize, does not fade in again. */
  private lastName = sceneNameOf(useGame.getState().view);
  private breadth: Breadth = { scale: 0, wing: 0, display: 'canvas' };
  private request: number | null = null;
  private lastFrameAt: number | null = null;
  private time = 0;
  private drift = 0;
  private wokenAt = 0;

  constructor(
    private readonly display: Display,
    private readonly labels: Labels,
    private screen: Widths,
  ) {
    this.wake();
  }

  get scene(): Scene | undefined {
    return this.showing?.scene;
  }

  /** Call with every change of the store. */
  follow({ view }: Snapshot): void {
    if (this.showing?.name !== sceneNameOf(view)) this.cut();
    else if (view) this.showing.scene.observe?.(view);
    this.wake();
  }

  resize(screen: Widths): void {
    this.screen = screen;
    this.wake();
  }

  /** Drops the scene. The next frame builds another from the store. */
  cut(): void {
    this.showing?.scene.destroy();
    this.showing = null;
    this.labels.clear();
    this.wake();
  }

  destroy(): void {
    this.cut();
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.root.destroy();
    this.display.destroy();
  }

  wake(): void {
    this.wokenAt = this.time;
    this.requestFrame();
  }

  private requestFrame(): void {
    this.request ??= requestAnimationFrame((milliseconds) => {
      this.request = null;
      this.drawFrame(milliseconds / 1000);
    });
  }

  private drawFrame(now: number): void {
    const snapshot = useGame.getState();
    const look = lookOf(snapshot);
    const isPaused = snapshot.session?.paused ?? false;
    const dt = isPaused ? 0 : clamp(now - (this.lastFrameAt ?? now), 0, LONGEST_FRAME);
    const isStill = look.calm && !snapshot.view?.battle && this.time > this.wokenAt + SETTLING;
    const isLast = isPaused || isStill;
    this.lastFrameAt = isLast ? null : now;
    this.time += dt;
    if (!look.calm) this.drift += dt;
    if (!isLast) this.requestFrame();
    if (snapshot.view?.descent && !descentScenes) {
      void this.loadDescent();
      return;
    }

    this.fit(look.rich);
    const shake = (this.scene ?? this.open(snapshot)).draw({
      now,
      dt,
      time: this.time,
      drift: this.drift,
      isLast,
      look,
    });
    const { scale, wing } = this.breadth;
    // Whole pixels keep the baked layers on the fast path.
    this.root.position.set(Math.round((wing + shake.x) * scale), Math.round(shake.y * scale));
    this.display.render(this.root, { bloom: look.rich, crt: snapshot.settings.crt });
  }

  /** Until it has come, the last picture stays. */
  private async loadDescent(): Promise<void> {
    descentScenes = await import('./descent/scenes');
    if (!this.root.destroyed) this.wake();
  }

  private fit(rich: boolean): void {
    const { field, wing, height } = backingSize(this.screen, this.display.kind, rich);
    const scale = field / FIELD_WIDTH;
    if (scale === this.breadth.scale && wing / scale === this.breadth.wing) return;
    this.breadth = { scale, wing: wing / scale, display: this.display.kind };
    this.root.scale.set(scale);
    this.display.resize(field + wing * 2, height);
    this.cut();
  }

  private build(view: RunView | null, look: Look): Scene {
    const { breadth, labels } = this;
    if (!view) return new TitleScene(breadth, look, 'rustbucket', TRACK.firstSlot);
    if (view.descent && descentScenes) return descentScenes.openScene(breadth, look, labels, view);
    return view.battle
      ? new BattleScene(breadth, look, labels, view, view.battle, view.match && matchStaging(view))
      : new TitleScene(breadth, look, callsignOf(view.round), view.player.madness);
  }

  private open(snapshot: Snapshot): Scene {
    const { view } = snapshot;
    const look = lookOf(snapshot);
    const scene = this.build(view, look);
    const name = sceneNameOf(view);
    if (name !== this.lastName && !look.calm) this.display.canvas.animate({ opacity: [0.2, 1] }, FADE_IN_MS);
    this.showing = { scene, name };
    this.lastName = name;
    this.root.addChild(scene.container);
    return scene;
  }
}
