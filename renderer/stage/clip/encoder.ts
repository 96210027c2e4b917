import {
  BufferTarget,
  canEncodeVideo,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';

/** In bits a second. It keeps the longest clip under 10 MB, which some chats ask for. */
const BITRATE = 3_200_000;

export interface Encoder {
  /** Takes what the canvas shows as the next frame. */
  addFrame: () => Promise<void>;
  finish: () => Promise<Uint8Array<ArrayBuffer>>;
  /** Lets go of the encoder, unless it has finished. */
  close: () => Promise<void>;
}

/** H.264 in MP4 plays nearly everywhere. Some builds of Electron lack it, but all have VP8. */
export async function openEncoder(canvas: HTMLCanvasElement, frameRate: number): Promise<Encoder> {
  const { width, height } = canvas;
  const quality = new Quality({ bitrate: BITRATE });
  const hasH264 = await canEncodeVideo('avc', { width, height, quality });
  const format = hasH264 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec: hasH264 ? 'avc' : 'vp8', quality });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  let frames = 0;
  return {
    addFrame: () => source.add(frames++ / frameRate, 1 / frameRate),
    async finish() {
      await output.finalize();
      if (!output.target.buffer) throw new Error('The encoder gave no video.');
      return new Uint8Array(output.target.buffer);
    },
    async close() {
      if (output.state === 'started') await output.cancel();
    },
  };
}
