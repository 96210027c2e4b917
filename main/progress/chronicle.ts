// What Descents have shown a player, for the Codex, and the Depths that they have opened.
import type { DescentView } from '@shared/descentView';
import type { GameEvent } from '@shared/events';
import type { RunView } from '@shared/view';
import type { Progress } from './progress';

function thingsShown({ relics, scene, fight }: DescentView): string[] {
  const offered = scene?.offers.flatMap(({ boons }) => boons) ?? [];
  return [
    ...relics.map(({ id }) => `relic:${id}`),
    ...offered.flatMap((boon) =>
      boon.kind === 'relic' || boon.kind === 'mod' ? `${boon.kind}:${boon.id}` : [],
    ),
    ...(fight?.enemies.map((id) => `foe:${id}`) ?? []),
    ...(scene?.kind === 'event' ? [`event:${scene.event}`] : []),
  ];
}

export const idsMet = ({ descent }: Progress, kind: string): string[] =>
  descent.met.filter((entry) => entry.startsWith(`${kind}:`)).map((entry) => entry.slice(kind.length + 1));

/** The same list if there is nothing new. */
function including(known: string[], found: readonly string[]): string[] {
  return found.every((id) => known.includes(id)) ? known : [...new Set([...known, ...found])];
}

/** The same `progress` comes back when nothing changed. A typed seed fills the Codex, and opens nothing. */
export function chronicle(progress: Progress, events: readonly GameEvent[], view: RunView): Progress {
  const { commander, descent: setup } = view.setup;
  if (!view.descent || !setup) return progress;
  const before = progress.descent;
  const earning = setup.kind === 'seeded' ? [] : events;
  const met = including(before.met, thingsShown(view.descent));
  const beaten = including(
    before.beaten,
    earning.flatMap((event) => (event.type === 'fightEnded' && event.fight.won ? event.fight.enemies : [])),
  );
  const hasWon = earning.some((event) => event.type === 'runEnded' && event.result.cause === 'won');
  if (met === before.met && beaten === before.beaten && !hasWon) return progress;
  const opened = hasWon && { [commander]: Math.max(before.depths[commander] ?? 0, setup.depth + 1) };
  return { ...progress, descent: { depths: { ...before.depths, ...opened }, met, beaten } };
}
