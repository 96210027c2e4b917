import { Glyph, Panel, Screen, Tabs } from '@renderer/ui';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { t } from '@shared/messages';
import { depthDescription } from '@shared/words/descent';
import { useState, type ReactNode } from 'react';
import { useProgress } from '../../parts/useProgress';
import styles from './codex.module.css';
import { CHAPTERS } from './entries';
import { Gallery } from './Gallery';

const PAGES = [...(Object.keys(CHAPTERS) as (keyof typeof CHAPTERS)[]), 'depths'] as const;

function Depths({ deepest }: { deepest: number }) {
  return (
    <div className={styles.depths}>
      {DEPTH_IDS.map((id, above) => (
        <Panel key={id} data-open={above < deepest}>
          <span className="chrome">{t('figures.number', { value: above + 1 })}</span>
          <p>
            <strong className="display">
              {above >= deepest && <Glyph name="lock" />} {t(`depths.${id}.name`)}
            </strong>
            {above < deepest ? depthDescription(id) : t('descent.codex.closed', { depth: above })}
          </p>
        </Panel>
      ))}
    </div>
  );
}

/** The Codex's second book, which fills in as things are met. `shelf` changes books. */
export function DescentCodex({ shelf, onBack }: { shelf: ReactNode; onBack: () => void }) {
  const known = useProgress().descent;
  const [page, setPage] = useState<(typeof PAGES)[number]>('relics');
  const tabs = PAGES.map((value) => ({ value, label: t(`descent.codex.chapters.${value}`) }));
  const deepest = Math.max(...Object.values(known.depths));
  const entries = page === 'depths' ? null : CHAPTERS[page].entries(known);
  const count = entries
    ? { met: entries.filter(({ isMet }) => isMet).length, all: entries.length }
    : { met: deepest, all: DEPTH_IDS.length };
  const actions = (
    <>
      <p className="caption">{t('descent.codex.count', count)}</p>
      {shelf}
    </>
  );
  return (
    <Screen
      title={t('codex.title')}
      header={<Tabs label={t('codex.chapter')} options={tabs} value={page} onChange={setPage} />}
      actions={actions}
      onBack={onBack}
      className={styles.codex}
    >
      {page === 'depths' ? (
        <Depths deepest={deepest} />
      ) : (
        <Gallery key={page} entries={entries ?? []} columns={CHAPTERS[page].columns} />
      )}
    </Screen>
  );
}
