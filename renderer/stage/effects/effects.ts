import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Frame, Look } from '../frame';
import type { Brush } from '../paint/brush';
import { SOLID, type Stencil } from '../paint/stencils';
import { Camera } from './camera';
import { Particles, type Surroundings } from './particles';

const GLARE: Stencil = { ...SOLID, additive: true };

/** Draws an effect as it is at `share` of its life. */
type Painter = (brush: Brush, share: number) => void;

/** Whatever is set off and then runs its course. */
export class Effects {
  readonly particles = new Particles();
  readonly camera = new Camera();
  private playing: { age: number; seconds: number; paint: Painter }[] = [];
  private waiting: { delay: number; start: () => void }[] = [];
  private glare = { color: '', alpha: 0 };

  constructor(public look: Look) {}

  play(seconds: number, paint: Painter): void {
    this.playing.push({ age: 0, seconds, paint });
  }

  after(delay: number, start: () => void): void {
    this.waiting.push({ delay, start });
  }

  /** Lights the whole stage for a moment, if the player allows flashes. */
  flash(color: string, alpha: number): void {
    if (this.look.flashes && alpha > this.glare.alpha) this.glare = { color, alpha };
  }

  draw(brush: Brush, { dt, look }: Frame, surroundings: Surroundings): void {
    this.look = look;
    this.particles.isRich = look.rich && !look.calm;

    for (const wait of this.waiting) wait.delay -= dt;
    const due = this.waiting.filter(({ delay }) => delay <= 0);
    this.waiting = this.waiting.filter(({ delay }) => delay > 0);
    for (const { start } of due) start();

    this.particles.draw(brush, dt, surroundings);
    this.playing = this.playing.filter((effect) => (effect.age += dt) < effect.seconds);
    for (const { age, seconds, paint } of this.playing) paint(brush, age / seconds);

    brush.stamp(GLARE, this.glare.color, { x: 0, y: 0 }, this.glare.alpha, 0, FIELD_WIDTH, FIELD_HEIGHT);
    this.glare.alpha = Math.max(0, this.glare.alpha - dt * 3);
  }
}
