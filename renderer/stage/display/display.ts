// Pixi compiles small functions with eval unless this is imported, and the content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { BrowserAdapter, CanvasRenderer, DOMAdapter, Ticker, type Adapter, type Container } from 'pixi.js';
import { createPen } from '../paint/pen';

export type DisplayKind = 'webgl' | 'canvas';

export interface Finish {
  bloom: boolean;
  crt: boolean;
}

/** A canvas, and the renderer that draws on it. */
export interface Display {
  kind: DisplayKind;
  canvas: HTMLCanvasElement;
  /** In pixels. */
  resize: (width: number, height: number) => void;
  render: (root: Container, finish: Finish) => void;
  destroy: () => void;
}

// Pixi's own ticker would keep asking for frames while the game is paused. The stage frees its textures itself.
Ticker.system.autoStart = false;

/**
 * Even on Canvas, Pixi opens a WebGL context on a spare canvas to ask about shader precision. With no GPU that
 * starts a software driver, which costs time and memory. A canvas that is already 2D refuses it at once.
 */
const ADAPTER_WITHOUT_WEBGL: Adapter = {
  ...BrowserAdapter,
  createCanvas: (width = 1, height = 1) => createPen(width, height).canvas,
};

async function openCanvas(): Promise<Display> {
  DOMAdapter.set(ADAPTER_WITHOUT_WEBGL);
  const canvas = document.createElement('canvas');
  // An ordinary 2D canvas is copied into fresh memory each frame, and then again into the page. This one goes straight to the screen.
  canvas.getContext('2d', { alpha: false, desynchronized: true });
  const renderer = new CanvasRenderer();
  // The sky covers every pixel, so clearing first would only cost time.
  await renderer.init({
    canvas,
    skipExtensionImports: true,
    clearBeforeRender: false,
  });
  return {
    kind: 'canvas',
    canvas: renderer.canvas,
    resize: (width, height) => {
      renderer.resize(width, height);
    },
    render: (root) => {
      renderer.render(root);
    },
    destroy: () => {
      renderer.destroy({ removeView: true });
    },
  };
}

/** Falls back on Canvas where WebGL cannot start. WebGL's code is loaded only if it is wanted. */
export async function openDisplay(kind: DisplayKind): Promise<Display> {
  if (kind === 'canvas') return openCanvas();
  try {
    const { openWebGl } = await import('./webgl');
    DOMAdapter.set(BrowserAdapter);
    return await openWebGl();
  } catch (error) {
    console.error('WebGL could not start, so the Canvas renderer is used.', error);
    return openCanvas();
  }
}
