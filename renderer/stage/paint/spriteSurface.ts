import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Baked, Stamp, Surface } from './surface';

/** For WebGL: a pool of sprites, which Pixi sends in batches. */
export class SpriteSurface implements Surface {
  readonly container = new Container();
  private readonly pool: Sprite[] = [];
  private readonly textures = new Map<Baked, Texture>();
  private used = 0;
  private shown = 0;

  stamp({ art, x, y, alpha, rotation, scaleX, scaleY }: Stamp): void {
    const { canvas, left, top, width, height } = art;
    const sprite = (this.pool[this.used++] ??= this.container.addChild(new Sprite()));
    sprite.texture = this.textureOf(art);
    sprite.anchor.set(-left / width, -top / height);
    sprite.position.set(x, y);
    sprite.scale.set((scaleX * width) / canvas.width, (scaleY * height) / canvas.height);
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  finish(): void {
    for (const sprite of this.pool.slice(this.used, this.shown)) sprite.visible = false;
    this.shown = this.used;
    this.used = 0;
  }

  destroy(): void {
    this.container.destroy({ children: true });
    for (const texture of this.textures.values()) texture.destroy(true);
  }

  private textureOf(art: Baked): Texture {
    const known = this.textures.get(art);
    if (known) return known;
    const scaleMode = art.isFiltered ? 'linear' : 'nearest';
    const texture = new Texture({
      source: new CanvasSource({ resource: art.canvas, resolution: 1, scaleMode }),
    });
    this.textures.set(art, texture);
    return texture;
  }
}
