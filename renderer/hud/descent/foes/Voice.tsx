import { cues, gameEvents } from '@renderer/game/signals';
import { t } from '@shared/messages';
import type { RivalView } from '@shared/rivalView';
import { useEffect, useState } from 'react';
import { useBattle } from '../../useBattle';
import { remarkOn, type Remark } from '../../words/descent/rival';
import styles from './Rival.module.css';

/** A rival says each of its lines once, and the line stays until the player next fires. */
export function Voice({ id, seat, tank }: Pick<RivalView, 'id' | 'seat' | 'tank'>) {
  const hasJustMet = useBattle((_, { turn }) => turn <= 1);
  const [remark, setRemark] = useState<Remark | null>(hasJustMet ? 'greeting' : null);
  useEffect(() => {
    const said = new Set<Remark>();
    return gameEvents.listen(({ event, view }) => {
      if (event.type === 'fired' && event.tank === view.player.tank) setRemark(null);
      const next = remarkOn(event, { seat, tank }, view);
      if (!next || said.has(next)) return;
      said.add(next);
      setRemark(next);
      cues.emit('talk');
    });
  }, [seat, tank]);
  return (
    <p aria-live="polite" className={styles.voice}>
      {remark && <q key={remark}>{t(`voices.${id}.${remark}`)}</q>}
    </p>
  );
}
