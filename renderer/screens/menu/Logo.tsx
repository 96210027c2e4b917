import { classes } from '@renderer/ui';
import { t } from '@shared/messages';
import styles from './Logo.module.css';

const CHROME = [
  [0.2, '#1b2f9e'],
  [0.36, '#35b9ff'],
  [0.53, '#f4fdff'],
  [0.535, '#2a0750'],
  [0.6, '#9a1fb4'],
  [0.7, '#ff5fae'],
  [0.8, '#ffe6c9'],
] as const;

const WORDS = [
  { text: 'SCORCHED', y: 150, width: 900 },
  { text: 'EARTH', y: 268, width: 560 },
];

/** Back to front: an outline, the letters' depth, their bright bevel and their chrome face. */
const COATS = [styles.outline, styles.depth, styles.bevel, styles.face];

export function Logo() {
  return (
    <h1 className={styles.logo} aria-label={t('screens.menu.gameName')}>
      <svg viewBox="0 0 1100 400" aria-hidden>
        <linearGradient id="logo-chrome" x2="0" y2="1">
          {CHROME.map(([offset, color]) => (
            <stop key={offset} offset={offset} stopColor={color} />
          ))}
        </linearGradient>
        <linearGradient id="logo-streak" gradientUnits="userSpaceOnUse" x1="40" x2="1060">
          <stop stopColor="#35e7ff" stopOpacity="0" />
          <stop offset="0.2" stopColor="#35e7ff" />
          <stop offset="0.8" stopColor="#ff4fa7" />
          <stop offset="1" stopColor="#ff4fa7" stopOpacity="0" />
        </linearGradient>
        <path
          className={styles.streaks}
          d="M60 198H256M110 222H251M160 246H246M858 198H1050M853 222H1000M848 246H950"
        />
        {COATS.map((coat) => (
          <g key={coat} className={coat}>
            {WORDS.map(({ text, y, width }) => (
              <text key={text} x={550 + y * 0.16} y={y} textLength={width} lengthAdjust="spacingAndGlyphs">
                {text}
              </text>
            ))}
          </g>
        ))}
      </svg>
      <span className={classes('neon', styles.edition)}>{t('screens.menu.edition')}</span>
      <span className={styles.glint} />
      <span className={styles.glint} />
    </h1>
  );
}
