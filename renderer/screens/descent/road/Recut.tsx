import { DieFaceIcon } from '@renderer/hud';
import { Glyph, Panel, Pressable } from '@renderer/ui';
import type { DieFace, DieKind } from '@shared/content/madness';
import type { SceneViewOf } from '@shared/descentView';
import { t } from '@shared/messages';
import { useState, type CSSProperties } from 'react';
import { choose } from '../parts/choosing';
import { Scene } from '../parts/Scene';
import { useDescent } from '../parts/useDescent';
import styles from './Recut.module.css';

interface Cut {
  kind: DieKind;
  from: DieFace;
  to: DieFace;
}

const cutText = ({ from, to }: Cut): string =>
  t('descent.recut.cut', { from: t(`faces.${from}`), to: t(`faces.${to}`) });

/** Each die lies unfolded, and each face that can be recut shows what it would become. */
export function Recut({ scene }: { scene: SceneViewOf<'recut'> }) {
  const { dice } = useDescent().descent;
  const [pointed, setPointed] = useState<Cut | null>(null);
  const cutAt = (die: number, face: number) =>
    scene.offers.find(({ id }) => scene.cuts[id]?.die === die && scene.cuts[id].face === face);
  return (
    <Scene
      title={t('descent.camp.recut.name')}
      prompt={t('descent.recut.prompt')}
      lessons={['recut']}
      className={styles.recut}
    >
      <div className={styles.dice} style={{ '--count': dice.length } as CSSProperties}>
        {dice.map(({ kind, faces }, die) => (
          <Panel key={die} aria-label={t(`descent.dice.${kind}`, { number: die + 1 })} className={styles.net}>
            {faces.map((from, face) => {
              const offer = cutAt(die, face);
              const to = offer && scene.cuts[offer.id]?.to;
              if (!offer || !to)
                return (
                  <span key={face} role="img" aria-label={t(`faces.${from}`)} className={styles.kept}>
                    <DieFaceIcon kind={kind} face={from} />
                  </span>
                );
              const cut = { kind, from, to };
              return (
                <Pressable
                  key={face}
                  aria-label={cutText(cut)}
                  data-offer={offer.id}
                  data-nav={offer === scene.offers[0] ? 'first' : undefined}
                  onFocus={() => setPointed(cut)}
                  onPointerMove={() => setPointed(cut)}
                  onClick={() => choose(offer)}
                >
                  <DieFaceIcon kind={kind} face={from} />
                  <DieFaceIcon kind={kind} face={to} className={styles.becomes} />
                </Pressable>
              );
            })}
          </Panel>
        ))}
      </div>
      <Panel className={styles.preview}>
        {pointed && (
          <>
            <DieFaceIcon kind={pointed.kind} face={pointed.from} />
            <Glyph name="arrow" />
            <DieFaceIcon kind={pointed.kind} face={pointed.to} />
          </>
        )}
        <p>{pointed ? cutText(pointed) : t('descent.recut.key')}</p>
      </Panel>
    </Scene>
  );
}
