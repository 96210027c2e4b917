import { Art } from '@renderer/descent';
import { Button, Meter, Overlay } from '@renderer/ui';
import type { EndingId } from '@shared/content/descent/tuning';
import { t } from '@shared/messages';
import { useState } from 'react';
import styles from './Ending.module.css';

/** Told a paragraph at a time, while the picture draws back to show the whole. */
export function Ending({ id, onDone }: { id: EndingId; onDone: () => void }) {
  const [page, setPage] = useState(0);
  const paragraphs = t(`endings.${id}.text`).split('\n\n');
  const left = paragraphs.length - 1 - page;
  return (
    <Overlay label={t(`endings.${id}.title`)} onEscape={onDone} className={styles.ending}>
      <div className={styles.view}>
        <div style={{ scale: 1 + left * 0.35 }}>
          <Art of="endings" id={id} />
        </div>
      </div>
      <div className={styles.words}>
        <h1 className="neon">{t(`endings.${id}.title`)}</h1>
        <div aria-live="polite">
          <p key={page}>{paragraphs[page]}</p>
        </div>
        <Meter
          pips
          label={t('descent.ending.page')}
          value={page + 1}
          max={paragraphs.length}
          color="var(--pink)"
        />
        <footer>
          <Button
            variant="primary"
            size="large"
            autoFocus
            onClick={left > 0 ? () => setPage(page + 1) : onDone}
          >
            {left > 0 ? t('descent.ending.next') : t('descent.ending.end')}
          </Button>
          {left > 0 && (
            <Button variant="ghost" onClick={onDone}>
              {t('descent.ending.skip')}
            </Button>
          )}
        </footer>
      </div>
    </Overlay>
  );
}
