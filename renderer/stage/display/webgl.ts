import 'pixi.js/filters';
import { BlurFilter, Container, RenderTexture, Sprite, WebGLRenderer } from 'pixi.js';
import { INK } from '../paint/color';
import type { Display } from './display';
import { brightPass, crtScreen } from './shaders';

/** Bloom is worked out at one small height, so that it looks and costs the same on every screen. */
const BLOOM = { height: 360, blur: 9, strength: 0.5 };

/** Pixi keeps one sprite shader for all renderers, sized by the first. This is the Canvas renderer's size. */
const TEXTURES_IN_A_BATCH = 16;

export async function openWebGl(): Promise<Display> {
  const renderer = new WebGLRenderer();
  await renderer.init({ skipExtensionImports: true, background: INK, antialias: false });

  renderer.limits.maxBatchableTextures = Math.min(renderer.limits.maxBatchableTextures, TEXTURES_IN_A_BATCH);

  const picture = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  const highlights = RenderTexture.create({ width: 1, height: 1, dynamic: true });
  const filters = {
    bright: brightPass(),
    blur: new BlurFilter({ strength: BLOOM.blur, quality: 3 }),
    crt: crtScreen(),
  };
  const shrunk = new Sprite({ texture: picture, filters: [filters.bright, filters.blur] });
  const bloomPass = new Container({ children: [shrunk] });
  const glow = new Sprite({ texture: highlights, blendMode: 'screen', alpha: BLOOM.strength });
  const screen = new Container({ children: [new Sprite(picture), glow], filters: [filters.crt] });
  const finalPass = new Container({ children: [screen] });

  return {
    kind: 'webgl',
    canvas: renderer.canvas,
    resize: (width, height) => {
      renderer.resize(width, height);
      picture.resize(width, height);
      highlights.resize(Math.round((BLOOM.height * width) / height), BLOOM.height);
      shrunk.setSize(highlights.width, highlights.height);
      glow.setSize(width, height);
    },
    render: (root, { bloom, crt }) => {
      if (!bloom && !crt) {
        renderer.render(root);
        return;
      }
      renderer.render({ container: root, target: picture, clear: true, clearColor: INK });
      if (bloom) renderer.render({ container: bloomPass, target: highlights, clear: true });
      glow.visible = bloom;
      filters.crt.enabled = crt;
      renderer.render(finalPass);
    },
    destroy: () => {
      for (const pass of [bloomPass, finalPass]) pass.destroy({ children: true });
      for (const texture of [picture, highlights]) texture.destroy(true);
      for (const filter of Object.values(filters)) filter.destroy();
      renderer.destroy({ removeView: true });
    },
  };
}
