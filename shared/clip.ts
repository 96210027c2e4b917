// One shot of a replay, on its way to becoming a video.
import type { GameEvent } from './events';
import type { Patch } from './patch';
import type { RunView } from './view';

export const LONGEST_CLIP_SECONDS = 20;
/** Twice what the longest clip should take. */
export const MAX_CLIP_BYTES = 16 * 2 ** 20;

/** All that happens in a clip: its first view, and what each tick after that changes. */
export interface Take {
  view: RunView;
  ticks: { patch: Patch; events: GameEvent[] }[];
  /** The shot went on past the longest that a clip may be. */
  isCutShort: boolean;
}

const SIGNATURES = [
  { kind: 'mp4', at: 4, bytes: [0x66, 0x74, 0x79, 0x70] },
  { kind: 'webm', at: 0, bytes: [0x1a, 0x45, 0xdf, 0xa3] },
] as const;

/** By its first bytes. Undefined for what is no video. */
export const clipKindOf = (video: Uint8Array) =>
  SIGNATURES.find(({ at, bytes }) => bytes.every((byte, index) => video[at + index] === byte))?.kind;
