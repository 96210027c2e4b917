import styles from './Icon.module.css';

/** Paths to be stroked, in a 24 × 24 box. */
const GLYPHS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  arrow: 'M4 12h15M13 6l6 6-6 6',
  play: 'M7 4.5v15L19.5 12Z',
  pause: 'M8 5v14M16 5v14',
  close: 'M6 6l12 12M18 6 6 18',
  check: 'M4.5 12.5l5 5 10-11',
  lock: 'M5 11h14v10H5ZM8 11V7a4 4 0 0 1 8 0v4M12 15v2',
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  copy: 'M9 9h11v12H9ZM5 15H4V3h11v2',
  share: 'M3 4h18v13H11l-5 4v-4H3ZM7.5 8.5h9M7.5 12.5h6',
  film: 'M2.5 6.5h13v11h-13ZM15.5 10.5l6-3.5v10l-6-3.5',
  save: 'M12 3v12M7 10l5 5 5-5M4 17v4h16v-4',
  open: 'M3 20V5h6l2 3h8v3M3 20l3-9h16l-3 9Z',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 6 4.5 6M17 6h4c0 4-2 6-4.5 6M12 15v5M8 20h8',
  clock: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9Z',
  tank: 'M5 14h14a2.5 2.5 0 0 1 0 5H5a2.5 2.5 0 0 1 0-5ZM7 14l1.5-4h6l1.5 4M14 10l7-5',
  book: 'M12 6C10 4.5 7 4 3 4.5v14C7 18 10 18.5 12 20c2-1.5 5-2 9-1.5v-14C17 4 14 4.5 12 6v14',
  sliders: 'M3 6h18M3 12h18M3 18h18M8 3.5v5M16 9.5v5M10 15.5v5',
  globe: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18',
  power: 'M12 3v9M7 6a8 8 0 1 0 10 0',
  calendar: 'M4 6h16v15H4ZM4 11h16M8 3v5M16 3v5',
  bolt: 'M13.5 2.5 5 13.5h6l-1 8 9-11.5h-6Z',
  target: 'M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  warning: 'M12 3.5 22 20.5H2ZM12 10v5M12 17.5v.1',
  info: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11v6M12 7.5v.1',
  pen: 'M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4',
  chart: 'M4 3v17h17M9 16v-5M14 16V6M19 16V9',
  pin: 'M8 3h8l-1 7 3.5 4h-13L9 10ZM12 14v7',
  wind: 'M2 9h13a3 3 0 1 0-3-3M2 13h17a3 3 0 1 1-3 3M4 17h7',
  gamepad:
    'M7 6h10c3 0 4.5 5 5 10 .3 3-3 4-4.5 1.5L16 15H8l-1.5 2.5C5 20 1.7 19 2 16c.5-5 2-10 5-10ZM7.5 9v3.5M5.8 10.8h3.4M15.5 11.5v.1M17.5 9.5v.1',
  person: 'M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-9 16-9 16 0Z',
  chip: 'M6 6h12v12H6ZM10 10h4v4h-4ZM9.5 2.5V6M14.5 2.5V6M9.5 18v3.5M14.5 18v3.5M2.5 9.5H6M2.5 14.5H6M18 9.5h3.5M18 14.5h3.5',
  swords: 'M4 4l16 16M20 4 4 20M14 19l5-5M5 14l5 5',
  die: 'M4 4h16v16H4ZM8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
};
export type GlyphName = keyof typeof GLYPHS;

/** A line drawing of the interface itself, in the colour and size of the text around it. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg className={styles.glyph} viewBox="0 0 24 24" aria-hidden>
      <path d={GLYPHS[name]} />
    </svg>
  );
}
