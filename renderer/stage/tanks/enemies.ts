// How each enemy looks. All wear hot colours, so that none is taken for a friend, and are told apart by their crests.
import type { Skin } from '@renderer/theme/cosmetics';
import type { Callsign } from '@shared/content/callsigns';

interface EnemyLook extends Skin {
  /** An SVG path around the turret's pivot, which stays below the health bar. */
  crest: string;
}

const hoop = (x: number, y: number, across: number, up: number, sweep: 0 | 1): string =>
  `M${x - across} ${y}a${across} ${up} 0 1 ${sweep} ${across * 2} 0a${across} ${up} 0 1 ${sweep} ${-across * 2} 0`;

// prettier-ignore
export const ENEMY_LOOKS: Record<Callsign | 'dummy', EnemyLook> = {
  dummy: { trim: '#ffd0d6', light: '#d9566b', shade: '#47162b', crest: `M-1.5-4V-11H1.5V-4Z${hoop(0, -24, 13, 13, 0)}${hoop(0, -24, 8, 8, 1)}${hoop(0, -24, 2.5, 2.5, 0)}` },
  rustbucket: { trim: '#ff9a6b', light: '#c2452a', shade: '#3d1210', crest: 'M-22 5V-14L-25-17V-23H-13V-17L-16-14V5Z' },
  greenhorn: { trim: '#ff5e8f', light: '#e8174f', shade: '#47062b', crest: 'M-16 4V-34L-38-27-17-20V4Z' },
  mako: { trim: '#ff8aa8', light: '#d92b63', shade: '#2b0a3d', crest: 'M8-4Q0-28-22-32Q-14-18-18 3ZM-26 9-40-8-36 7-41 14Z' },
  jackrabbit: { trim: '#ffb07a', light: '#f2542d', shade: '#4d0f1f', crest: 'M-6-4Q-28-22-22-37Q-6-28-3-4ZM1-4Q-9-28 2-39Q12-24 4-4Z' },
  longhorn: { trim: '#ff7a6b', light: '#d91f2e', shade: '#3d0612', crest: 'M-8 1Q-40 2-39-25Q-30-8-8-6ZM8 1Q40 2 39-25Q30-8 8-6Z' },
  overdrive: { trim: '#ff7ae0', light: '#e81fb0', shade: '#3d0647', crest: 'M-21 5-27-12-43-14-45-22-16-17-15-12H-22L-15 5ZM22 5 42 13H26Z' },
  stinger: { trim: '#ff6b5e', light: '#b8122b', shade: '#26040f', crest: 'M-26 10C-50-6-38-38-14-36L-13-40 3-27-14-25-14-30C-32-30-38-8-19 4Z' },
  razorback: { trim: '#ff5e7a', light: '#c90f45', shade: '#30051c', crest: 'M-27 10-39-6-24 0-30-19-15-6-16-29-5-7 1-25 5-4ZM26 11Q40 12 39-3Q34 6 24 6Z' },
  vesper: { trim: '#ff8a7a', light: '#d1264f', shade: '#1f0426', crest: 'M-6-3-20-29-44-14Q-34-14-33-4Q-24-9-19 3ZM6-3 20-29 44-14Q34-14 33-4Q24-9 19 3Z' },
  reaper: { trim: '#ffd0d6', light: '#a3122e', shade: '#14020a', crest: 'M-21 5-26-37Q4-46 20-24Q0-35-23-30L-19 5Z' },
  kraken: { trim: '#ff7ac2', light: '#d91f7a', shade: '#330633', crest: 'M-24 9C-48 4-28-14-42-22C-20-22-36-2-17 4ZM24 9C48 4 28-14 42-22C20-22 36-2 17 4ZM-11-3C-24-16-6-24-18-36C2-28-14-16-4-5ZM11-3C24-16 6-24 18-36C-2-28 14-16 4-5Z' },
  seraph: { trim: '#ffb8c9', light: '#f03d6b', shade: '#4d0f33', crest: `M-14 4-44-2-28-4-42-14-24-10-32-25-8-4ZM14 4 44-2 28-4 42-14 24-10 32-25 8-4Z${hoop(0, -30, 15, 5.5, 0)}${hoop(0, -30, 12, 3.5, 1)}` },
  regent: { trim: '#ffb84d', light: '#e0263d', shade: '#47061f', crest: 'M-12-3-20-28-8-17 0-35 8-17 20-28 12-3Z' },
  eclipse: { trim: '#ffe0c2', light: '#661022', shade: '#0a0105', crest: 'M-12-38A27 25 0 1 0 12-38A20 19 0 1 1-12-38Z' },
};

export const isCrested = (livery: string): livery is keyof typeof ENEMY_LOOKS => livery in ENEMY_LOOKS;
