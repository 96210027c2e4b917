import { Button } from '@renderer/ui';
import { t } from '@shared/messages';
import type { HistoryPage } from '@shared/records';
import styles from './records.module.css';

interface PagerProps {
  history: HistoryPage;
  /** How many there are in all, in words. */
  total: string;
  onTurn: (page: number) => void;
}

export function Pager({ history: { page, pageCount }, total, onTurn }: PagerProps) {
  const last = pageCount - 1;
  const turner = (label: string, glyph: 'first' | 'left' | 'right' | 'last', to: number) => (
    <Button
      size="small"
      glyph={glyph}
      aria-label={label}
      disabled={to === page || to < 0 || to > last}
      onClick={() => onTurn(to)}
    />
  );
  return (
    <nav aria-label={t('screens.history.pages')} className={styles.pager}>
      <span className="caption">{total}</span>
      {turner(t('screens.history.firstPage'), 'first', 0)}
      {turner(t('screens.history.previousPage'), 'left', page - 1)}
      <span aria-live="polite">{t('screens.history.page', { page: page + 1, pageCount })}</span>
      {turner(t('screens.history.nextPage'), 'right', page + 1)}
      {turner(t('screens.history.lastPage'), 'last', last)}
    </nav>
  );
}
