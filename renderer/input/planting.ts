// One of the fallen chooses where a crack takes root.
import { send } from '@renderer/game/connection';
import { cues } from '@renderer/game/signals';
import { FIELD_WIDTH } from '@shared/content/field';
import { clamp, minBy, type Point } from '@shared/math';
import type { PhaseViewOf } from '@shared/view';
import { playableView, useTurn } from './turnState';

/** The one nearest to `x`, which is the middle of the field until another is chosen. */
export const siteAt = ({ sites }: PhaseViewOf<'plant'>, x: number | null): Point | undefined =>
  minBy(sites, (site) => Math.abs(site.x - (x ?? FIELD_WIDTH / 2)));

export function chooseSite(x: number): void {
  const phase = playableView()?.phase;
  const site = phase?.kind === 'plant' && siteAt(phase, x);
  if (!site || site.x === useTurn.getState().site) return;
  useTurn.setState({ site: site.x });
  cues.emit('aim');
}

/** Rightwards, by so many sites. */
export function stepSite(by: number): void {
  const phase = playableView()?.phase;
  if (phase?.kind !== 'plant') return;
  const xs = phase.sites.map(({ x }) => x).toSorted((a, b) => a - b);
  const from = xs.indexOf(siteAt(phase, useTurn.getState().site)?.x ?? 0);
  chooseSite(xs[clamp(from + by, 0, xs.length - 1)] ?? 0);
}

export function pass(): void {
  if (playableView()?.phase.kind === 'plant' && !useTurn.getState().coolingDown) send({ type: 'pass' });
}
