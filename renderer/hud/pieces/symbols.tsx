// The game's own signs. Each is drawn about the origin, within 20 units of it.
import { TINT_GLYPHS } from '@renderer/theme/tints';
import type { Tint } from '@shared/content/cracks';
import styles from './pieces.module.css';

export const SuccessMark = () => (
  <g>
    <path fill="#ff9a3d" d="M0-5 10-10 5 0l5 10L0 5l-10 5 5-10-5-10Z" />
    <path fill="#ffe27a" d="M0-18Q2.5-2.5 18 0Q2.5 2.5 0 18Q-2.5 2.5-18 0Q-2.5-2.5 0-18Z" />
    <circle r="2.6" fill="#fff" />
  </g>
);

export const TentacleMark = () => (
  <g>
    <path
      fill="#ff5cc8"
      d="M-13 17C-17 6-11-1-10-7-9-15-2-19 5-17 13-15 16-7 12-2 9 2 3 1 3-4c2 2 6 1 6-3 0-5-8-6-10 0-2 7-2 13 5 24Z"
    />
    <g fill="#4a0a45">
      <circle cx="-4.5" cy="11.5" r="2.5" />
      <circle cx="-6" cy="4" r="2.1" />
      <circle cx="-5.2" cy="-3" r="1.7" />
      <circle cx="-3.4" cy="-9.5" r="1.3" />
    </g>
  </g>
);

export const ElderMark = () => (
  <g fill="none" stroke="#8ff3ff" strokeLinejoin="round">
    <path strokeWidth="2.6" d="M0-16 5.6-5.7 17-3.7 9 4.8l1.6 11.6L0 11.4l-10.6 5L-9 4.8l-8-8.5 11.4-2Z" />
    <path fill="#8ff3ff" stroke="none" d="M-6.5 2Q0-5.5 6.5 2Q0 9-6.5 2Z" />
    <circle cy="1.9" r="2" fill="#08202c" stroke="none" />
  </g>
);

export const SwirlMark = ({ isPaid }: { isPaid: boolean }) => (
  <g className={styles.swirl} data-paid={isPaid}>
    <circle r="15" />
    <path
      d="M0 .5a1.9 1.9 0 0 1 3.8 0a4 4 0 0 1-8 0a6.2 6.2 0 0 1 12.4 0a8.6 8.6 0 0 1-17.2 0"
      transform="translate(0 -1.5) rotate(-25)"
    />
  </g>
);

export const SkullMark = () => (
  <path
    fill="currentColor"
    fillRule="evenodd"
    d="M0-17c9 0 15 6 15 14 0 5-2 7-2 10 0 2-3 3-5 3v6H4.5v-4H2v4h-4v-4h-2.5v4H-8v-6c-2 0-5-1-5-3 0-3-2-5-2-10 0-8 6-14 15-14ZM-11-4c-1 5 1 7 4 7s5-2 4.5-4.5ZM11-4 2.5-1.5C2 1 4 3 7 3s5-2 4-7ZM0 3l-2.5 5h5Z"
  />
);

const MARKS = { success: SuccessMark, tentacle: TentacleMark, elder: ElderMark, skull: SkullMark };

/** A sign at the size of the text around it. */
export function Sign({ name }: { name: keyof typeof MARKS }) {
  const Mark = MARKS[name];
  return (
    <svg className={styles.inline} viewBox="-20 -20 40 40" aria-hidden>
      <Mark />
    </svg>
  );
}

export const TintGlyph = ({ tint }: { tint: Tint }) => (
  <svg className={styles.tint} style={{ color: `var(--tint-${tint})` }} viewBox="0 0 24 24" aria-hidden>
    <path d={TINT_GLYPHS[tint]} />
  </svg>
);
