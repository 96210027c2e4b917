// A body is a few drawings that move against each other. Each faces right, about the middle of its underside.
import type { Pose, StageId } from '@shared/content/descent/forms';
import type { Point } from '@shared/math';
import { TURN } from '../../paint/curves';
import type { Drawing } from './drawing';

export interface Piece {
  art: Drawing;
  x?: number;
  y?: number;
  turn?: number;
  scale?: number;
  /** Its height, as a share of what `scale` gives. */
  squash?: number;
  alpha?: number;
}

/** All that a body's look depends on. */
export interface Mood {
  /** In seconds. It stands still under reduced motion. */
  time: number;
  /** The barrel's heading, in radians, and the height at which it turns. */
  aim: number;
  pivot: number;
  /** From 1, as it fires or does a deed, to 0. */
  effort: number;
  pose: Pose;
  stage: StageId | null;
  openness: number;
  tint: string;
  /** Where it looks: each part runs from -1 to 1. */
  gaze: Point;
}

export type Puppet = (mood: Mood) => Piece[];

export interface Model {
  /** Of its glow, its health and its fragments. */
  color: string;
  /** Its wreck does not burn. */
  isFlesh?: true;
  /** It never turns round. */
  isFixed?: true;
  /** It leaves no wreck. */
  withers?: true;
  puppet: Puppet;
}

export const AT_REST: Mood = {
  time: 0.2,
  aim: -0.6,
  pivot: 22,
  effort: 0,
  pose: 'plain',
  stage: null,
  openness: 1,
  tint: '#2ee6ff',
  gaze: { x: 0.2, y: 0 },
};

const RECOIL = 8;

/** Swings between -1 and 1. */
export const sway = (time: number, period: number): number => Math.sin((time / period) * TURN);

export const gun = (art: Drawing, { aim, pivot, effort }: Mood): Piece => ({
  art,
  x: -Math.cos(aim) * effort * RECOIL,
  y: -pivot - Math.sin(aim) * effort * RECOIL,
  turn: aim,
});

/** Carries pieces along as one, turned and scaled about their origin. */
export function joined(
  pieces: readonly Piece[],
  { x = 0, y = 0, turn = 0, scale = 1 }: Omit<Piece, 'art'>,
): Piece[] {
  const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
  return pieces.map((piece) => ({
    ...piece,
    x: x + (piece.x ?? 0) * cos - (piece.y ?? 0) * sin,
    y: y + (piece.x ?? 0) * sin + (piece.y ?? 0) * cos,
    turn: turn + (piece.turn ?? 0),
    scale: scale * (piece.scale ?? 1),
  }));
}

/** The joints of a neck or a tentacle that grows upwards. `leanAt` is its angle, from its root at 0 to its tip at 1. */
export function chain(
  count: number,
  stride: number,
  leanAt: (share: number) => number,
): (Point & { turn: number; share: number })[] {
  let [x, y] = [0, 0];
  return Array.from({ length: count }, (_, joint) => {
    const share = joint / (count - 1);
    const turn = leanAt(share);
    const placed = { x, y, turn, share };
    x += Math.sin(turn) * stride;
    y -= Math.cos(turn) * stride;
    return placed;
  });
}
