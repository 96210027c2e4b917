interface Figure {
  label: string;
  /** The target, as a bound. */
  least?: number;
  most?: number;
}

export const FIGURES = {
  combatFpsRatio: { label: 'Frame rate in combat, 100 crack cells', least: 0.97 },
  combatFrameMs: { label: 'Longest frame of that combat, ms', most: 34 },
  fullHdFpsRatio: { label: 'Frame rate in that combat at 1920 × 1080', least: 0.95 },
  worstFpsRatio: { label: 'Frame rate as a nuke ruptures 200 cells', least: 0.85 },
  worstFrameMs: { label: 'Longest frame of that nuke, ms', most: 50 },
  bossFpsRatio: { label: 'Frame rate against the Sleeper, 12 relics', least: 0.9 },
  menuFpsRatio: { label: 'Frame rate on the title screen', least: 0.95 },
  startupRatio: { label: 'Launch to a usable menu', most: 1.6 },
  memoryRatio: { label: 'Memory in combat', most: 1.45 },
  soakRatio: { label: 'Memory after 30 rounds and a Descent', most: 1.1 },
  exportStallMs: { label: 'Longest silence moving 100,000 runs, ms', most: 100 },
  inputFrames: { label: 'Frames from key press to moved turret', most: 2 },
  ipcBytesPerTick: { label: 'IPC bytes a tick in combat', most: 1000 },
  pausedCpuPercent: { label: 'CPU while paused, % of one core', most: 2 },
  meleeFpsRatio: { label: 'Frame rate in a volley of eight tanks', least: 0.9 },
  turnWaitSeconds: { label: 'Median wait with seven computers, s', most: 25 },
  computerThoughtMs: { label: "A computer's longest thought in a tick, ms", most: 8 },
} satisfies Record<string, Figure>;

export type FigureKey = keyof typeof FIGURES;
export const FIGURE_KEYS = Object.keys(FIGURES) as FigureKey[];

export interface Findings {
  figures: Partial<Record<FigureKey, number>>;
  /** The readings behind the figures. */
  readings: Record<string, number>;
}

function row(key: FigureKey, value: number): string {
  const { label, least, most }: Figure = FIGURES[key];
  const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
  const target = least === undefined ? `≤ ${String(most)}` : `≥ ${least}`;
  return `${label.padEnd(44)}${key.padEnd(18)}${String(value).padStart(8)}  ${target.padEnd(8)}${isMet ? 'met' : 'MISSED'}`;
}

export function report({ figures, readings }: Findings): string {
  const rows = FIGURE_KEYS.flatMap((key) => (figures[key] === undefined ? [] : row(key, figures[key])));
  const details = Object.entries(readings).map(([name, value]) => `  ${name}: ${value}`);
  return [...rows, '', 'Readings', ...details].join('\n');
}
