import type { Point } from '@shared/math';
import type { Frame, Look } from '../frame';
import type { Brush } from '../paint/brush';
import { Camera } from './camera';
import { Particles, type Surroundings } from './particles';

const GLARE_RADIUS = 1100;
const CROWD = { rich: 36, plain: 16 };

/** Draws an effect as it is at `share` of its life. */
type Painter = (brush: Brush, share: number) => void;

/** Whatever is set off and then runs its course. */
export class Effects {
  readonly particles = new Particles();
  readonly camera = new Camera();
  private playing: { age: number; seconds: number; paint: Painter }[] = [];
  private waiting: { delay: number; start: () => void }[] = [];
  private glare = { at: { x: 0, y: 0 }, color: '', alpha: 0 };

  constructor(public look: Look) {}

  /** So much is going on that one more small effect would cost frames and not be seen. */
  get isCrowded(): boolean {
    return this.playing.length > (this.look.rich ? CROWD.rich : CROWD.plain);
  }

  play(seconds: number, paint: Painter): void {
    this.playing.push({ age: 0, seconds, paint });
  }

  after(delay: number, start: () => void): void {
    this.waiting.push({ delay, start });
  }

  /** Lights the whole stage for a moment, if the player allows flashes. */
  flash(at: Point, color: string, alpha: number): void {
    if (this.look.flashes && alpha > this.glare.alpha) this.glare = { at, color, alpha };
  }

  draw(brush: Brush, { dt, look }: Frame, surroundings: Surroundings): void {
    this.look = look;
    this.particles.isRich = look.rich && !look.calm;

    for (const wait of this.waiting) wait.delay -= dt;
    const due = this.waiting.filter(({ delay }) => delay <= 0);
    this.waiting = this.waiting.filter(({ delay }) => delay > 0);
    for (const { start } of due) start();

    brush.glow(this.glare.color, this.glare.at, GLARE_RADIUS, this.glare.alpha);
    this.glare.alpha = Math.max(0, this.glare.alpha - dt * 3.5);
    this.particles.draw(brush, dt, surroundings);
    this.playing = this.playing.filter((effect) => (effect.age += dt) < effect.seconds);
    for (const { age, seconds, paint } of this.playing) paint(brush, age / seconds);
  }
}
