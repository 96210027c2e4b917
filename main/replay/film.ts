import type { Entry } from '@main/formats/recording';
import { unpackReplay, type PackedReplay } from '@main/formats/replay';
import { pagesOf } from './pages';
import type { Film, Mark } from './reel';
import { verifyReplay } from './verify';

function keyframeMarks(entries: readonly Entry[]): Mark[] {
  const marks: Mark[] = [];
  entries.forEach((entry, position) => {
    if (!('keyframe' in entry) || !entry.keyframe) return;
    const round = entry.keyframe.round.number;
    if (marks.at(-1)?.round !== round)
      marks.push({ kind: 'round', round, tick: entry.tick, position, state: null });
    if (entry.footage.sights.some(([, { type }]) => type === 'fired'))
      marks.push({ kind: 'shot', round, tick: entry.tick, position, state: null });
  });
  return marks;
}

/** All the slow work of opening a replay. */
export function developFilm(packed: PackedReplay, onProgress: (share: number) => void): Film {
  const replay = unpackReplay(packed, (share) => onProgress(share / 2));
  const { verdict, marks } = verifyReplay(replay, (share) => onProgress((1 + share) / 2));
  const { entries } = replay.recording;
  return {
    result: replay.result,
    verdict,
    pages: pagesOf(entries),
    marks: verdict === 'confirmed' ? marks : keyframeMarks(entries),
  };
}
