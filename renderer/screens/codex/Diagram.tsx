// The parts from which the Codex's pictures are drawn, in a 1000 × 200 box.
import { TINT_GLYPHS } from '@renderer/theme/tints';
import type { Tint } from '@shared/content/cracks';
import type { Point } from '@shared/math';
import type { ReactNode } from 'react';
import styles from './Diagram.module.css';

/** The y of the two level stretches of ground, left and right of a dip. */
export const GROUND = 104;
const RIM = `M0 ${GROUND - 12}C40 ${GROUND - 12} 60 ${GROUND} 110 ${GROUND}H330c70 0 90 30 170 30s90-30 160-30H890c50 0 70-16 110-16`;

export function Diagram({ children }: { children: ReactNode }) {
  return (
    <svg className={styles.diagram} viewBox="0 0 1000 200" aria-hidden>
      <path
        className={styles.ridge}
        d="M0 200V70l70-30 60 36 90-44 110 62 80-26 90 42 100-50 70 26 110-52 90 44 60-28 70 26v124Z"
      />
      <path className={styles.earth} d={`${RIM}V200H0Z`} />
      {[26, 54, 82].map((depth) => (
        <path key={depth} className={styles.stratum} d={RIM} transform={`translate(0 ${depth})`} />
      ))}
      <Neon d={RIM} color="var(--pink)" />
      {children}
    </svg>
  );
}

export function Neon({ d, color }: { d: string; color: string }) {
  return (
    <g stroke={color}>
      <path d={d} strokeWidth={9} opacity={0.2} />
      <path d={d} strokeWidth={2.5} />
    </g>
  );
}

export function Tank({ x, enemy }: { x: number; enemy?: boolean }) {
  return (
    <g
      className={styles.tank}
      color={enemy ? 'var(--red)' : 'var(--cyan)'}
      transform={`translate(${x} ${GROUND - 2}) scale(${enemy ? -1 : 1} 1)`}
    >
      <path d="M2-21 22-37" strokeWidth={4} />
      <path d="M-14-12l4-11h16l7 11ZM-19-12h38a6 6 0 0 1 0 12h-38a6 6 0 0 1 0-12Z" />
      <path d="M-18-6h38" strokeDasharray="0 9" strokeWidth={4} />
    </g>
  );
}

export const tintColor = (tint: Tint): string => `var(--tint-${tint})`;

/** Three shapes of crack, each running from its root at the origin. */
const CRACK_SHAPES = {
  deep: 'M0 0l12 14-7 12 16 13-4 17M5 26l-22 5-12 16M21 39l24-4 14 12',
  wide: 'M0 0l20 12 19-8 17 14 26-9 20 10 22-12 24 9M56 18l-6 18 15 14M102 19l12 19 24 5',
  short: 'M0 0l19 9 13-7 20 15 22-4M32 2l-3 22 12 12',
};

export function Crack({ x, y, tint, shape }: Point & { tint: Tint; shape: keyof typeof CRACK_SHAPES }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Neon d={CRACK_SHAPES[shape]} color={tintColor(tint)} />
      <TintMark x={0} y={0} tint={tint} />
    </g>
  );
}

export function TintMark({ x, y, tint }: Point & { tint: Tint }) {
  return (
    <g transform={`translate(${x - 12} ${y - 12})`}>
      <circle cx={12} cy={12} r={13} fill="var(--night)" />
      <path d={TINT_GLYPHS[tint]} stroke={tintColor(tint)} strokeWidth={2.5} />
    </g>
  );
}

export function Flight({ d, color = 'var(--text)' }: { d: string; color?: string }) {
  return <path d={d} stroke={color} strokeWidth={3.5} strokeDasharray="0 11" />;
}

type Circle = Point & { radius: number; color: string };

export function Blast({ x, y, radius, color }: Circle) {
  return (
    <g fill={color} fillOpacity={0.2}>
      <circle cx={x} cy={y} r={radius} stroke={color} strokeWidth={1.5} />
      <circle cx={x} cy={y} r={radius * 0.66} />
      <circle cx={x} cy={y} r={radius * 0.33} fillOpacity={0.6} />
    </g>
  );
}

export function Reach({ x, y, radius, color }: Circle) {
  return (
    <circle
      cx={x}
      cy={y}
      r={radius}
      fill={color}
      fillOpacity={0.08}
      stroke={color}
      strokeWidth={2}
      strokeDasharray="7 8"
    />
  );
}

export function Label({ x, y, children }: Point & { children: string }) {
  return (
    <text className={styles.label} x={x} y={y}>
      {children}
    </text>
  );
}
