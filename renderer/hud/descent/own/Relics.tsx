import { RelicChip } from '@renderer/descent';
import { gameEvents, sceneCuts } from '@renderer/game/signals';
import type { RelicId } from '@shared/content/descent/relics';
import { useEffect, useState } from 'react';
import styles from './Relics.module.css';

type Actings = Partial<Record<RelicId, number>>;

/** How often each of a seat's relics has acted since its turn began. */
function useActings(seat: number): Actings {
  const [actings, setActings] = useState<Actings>({});
  useEffect(() => {
    const stops = [
      sceneCuts.listen(() => setActings({})),
      gameEvents.listen(({ event }) => {
        if (event.type === 'turnStarted' && event.seat === seat) setActings({});
        if (event.type === 'relicActed' && event.seat === seat)
          setActings((all) => ({ ...all, [event.relic]: (all[event.relic] ?? 0) + 1 }));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [seat]);
  return actings;
}

interface RelicsProps {
  seat: number;
  relics: readonly { id: RelicId; tally: number; counter?: number | null }[];
}

/** Each flashes as it acts, and keeps a frame for the rest of the turn. */
export function Relics({ seat, relics }: RelicsProps) {
  const actings = useActings(seat);
  return relics.map(({ id, tally, counter }) => (
    <RelicChip key={id} id={id} tally={tally} size={1.9} side="below" className={styles.relic}>
      {actings[id] && <span key={actings[id]} data-acted className={styles.acted} />}
      {counter ? <span className={styles.counter}>{counter}</span> : null}
    </RelicChip>
  ));
}
