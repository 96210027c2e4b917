// The benchmark proper. index.ts starts it on Electron's own Node.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { ensureDisplay } from '../../scripts/lib/display';
import { script, ScriptError, tell } from '../../scripts/lib/script';
import { measureBoss } from './boss';
import { measureCombat, measureFullHd } from './combat';
import { measureComputers } from './computers';
import { report, type FigureKey, type Findings } from './figures';
import { measureInput } from './input';
import { measureMelee } from './melee';
import { measureMenu } from './menu';
import { measureNuke } from './nuke';
import { readOptions } from './options';
import { measureSoak } from './soak';
import { measureStartup } from './startup';
import { measureBaseline, type Baseline } from './subjects';
import { measureTransfer } from './transfer';

let baseline: Baseline | undefined;

const againstBaseline = (measure: (baseline: Baseline) => Promise<Findings>) => async () =>
  measure((baseline ??= await measureBaseline()));

const MEASUREMENTS: { gives: FigureKey[]; measure: () => Promise<Findings> }[] = [
  // First: it times this very process, and the other scenes leave their garbage in it.
  { gives: ['turnWaitSeconds', 'computerThoughtMs'], measure: () => Promise.resolve(measureComputers()) },
  { gives: ['startupRatio'], measure: measureStartup },
  { gives: ['menuFpsRatio'], measure: againstBaseline(measureMenu) },
  {
    gives: ['combatFpsRatio', 'combatFrameMs', 'memoryRatio', 'ipcBytesPerTick', 'pausedCpuPercent'],
    measure: againstBaseline(measureCombat),
  },
  { gives: ['fullHdFpsRatio'], measure: measureFullHd },
  { gives: ['worstFpsRatio', 'worstFrameMs'], measure: againstBaseline(measureNuke) },
  { gives: ['meleeFpsRatio'], measure: againstBaseline(measureMelee) },
  { gives: ['bossFpsRatio'], measure: againstBaseline(measureBoss) },
  { gives: ['inputFrames'], measure: measureInput },
  { gives: ['soakRatio'], measure: measureSoak },
  { gives: ['exportStallMs'], measure: measureTransfer },
];

const rounded = (values: Record<string, number>): Record<string, number> =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      if (!Number.isFinite(value)) throw new ScriptError(`${name} could not be measured.`);
      return [name, Number(value.toPrecision(4))];
    }),
  );

script(async () => {
  const { json, keys } = readOptions();
  const machine = {
    electron: process.versions.electron,
    system: `${process.platform} ${process.arch}`,
    cpu: cpus()[0]?.model,
    cores: availableParallelism(),
    loadAtStart: loadavg()[0],
  };
  await ensureDisplay();

  const findings: Findings = { figures: {}, readings: {} };
  for (const { gives, measure } of MEASUREMENTS) {
    if (!gives.some((key) => keys.includes(key))) continue;
    tell(`Measuring ${gives.join(', ')}`);
    const { figures, readings } = await measure();
    Object.assign(findings.figures, rounded(figures));
    Object.assign(findings.readings, rounded(readings));
  }
  if (baseline) {
    Object.assign(findings.readings, rounded({ emptyFps: baseline.fps, emptyMemoryMb: baseline.memoryMb }));
  }

  console.log(
    json
      ? JSON.stringify({ ...findings.figures, readings: findings.readings, machine }, null, 2)
      : `\n${report(findings)}\n\n${JSON.stringify(machine)}`,
  );
});
