import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Sprite } from 'pixi.js';
import type { Effects } from '../effects/effects';
import type { BattleFrame } from '../frame';
import { fade } from '../paint/color';
import { approach, between, happens, hash, pulse, ramp } from '../paint/curves';
import { Layer } from '../paint/layer';
import { falloff, fillBox, haze, vertical } from '../paint/pen';
import { EMBER } from '../paint/stencils';

const HEIGHT = 190;
const PLUMES = 11;
const MAGMA = { deep: '#ff1f4b', hot: '#ff8a2e' };

/** Pressure, as a glow that wells up from the bedrock. In overload it throbs, and the ground trembles. */
export class Heat {
  readonly sprite: Sprite;
  private readonly layer: Layer;
  private pressure: number | null = null;

  constructor(scale: number) {
    const top = FIELD_HEIGHT - HEIGHT;
    this.layer = new Layer([0, top, FIELD_WIDTH, HEIGHT], scale);
    this.sprite = this.layer.sprite;
    this.layer.paint((pen) => {
      fillBox(pen, [0, top, FIELD_WIDTH, HEIGHT], vertical(pen, FIELD_HEIGHT, top, falloff(MAGMA.deep, 0.6)));
      for (let plume = 0; plume < PLUMES; plume++) {
        const at = { x: ((plume + hash(plume, 40)) / PLUMES) * FIELD_WIDTH, y: FIELD_HEIGHT };
        haze(pen, at, 130, 60 + hash(plume, 41) * 90, falloff(MAGMA.hot, 0.45));
      }
      fillBox(pen, [0, FIELD_HEIGHT - 7, FIELD_WIDTH, 1.6], fade(MAGMA.hot, 0.9));
    });
  }

  draw({ battle, dt, drift, look }: BattleFrame, effects: Effects): void {
    this.pressure = approach(this.pressure ?? battle.pressure, battle.pressure, dt, 0.3);
    const isOverloaded = battle.pressure >= 1;
    const warmth = ramp(this.pressure, 0.2, 1);
    this.sprite.alpha =
      warmth * (isOverloaded ? 0.7 + 0.3 * pulse(drift, 1.1) : 0.55 + 0.12 * pulse(drift, 3));
    this.sprite.visible = this.sprite.alpha > 0.02;
    if (isOverloaded && happens(0.5, dt)) effects.camera.shake(2);
    if (!look.calm && happens(warmth ** 2 * (isOverloaded ? 26 : 10), dt))
      effects.particles.emit(
        { x: between(0, FIELD_WIDTH), y: FIELD_HEIGHT },
        { stencil: EMBER, color: MAGMA.hot, count: 1, speed: 50, arc: 0.5, life: 2, size: 5, gravity: -25 },
      );
  }

  destroy(): void {
    this.layer.destroy();
  }
}
