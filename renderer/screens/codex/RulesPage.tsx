import { classes, Icon, Panel } from '@renderer/ui';
import { ARTICLE_IDS, ARTICLES, articleTitle, type ArticleId } from '@shared/codex';
import { t } from '@shared/messages';
import { useState } from 'react';
import { Tile } from '../parts/Tile';
import { PICTURES } from './pictures';
import styles from './RulesPage.module.css';

export function RulesPage() {
  const [open, setOpen] = useState<ArticleId>('run');
  const Picture = PICTURES[open];
  return (
    <div className={styles.page}>
      <nav aria-label={t('codex.chapters.rules')} className={styles.contents}>
        {ARTICLE_IDS.map((id) => (
          <Tile key={id} chosen={id === open} onClick={() => setOpen(id)} onFocus={() => setOpen(id)}>
            <Icon name={ARTICLES[id].emblem} size={2.1} />
            {articleTitle(id)}
          </Tile>
        ))}
      </nav>
      <Panel title={articleTitle(open)} className={styles.article} aria-live="polite">
        <Picture />
        <dl className={styles.rules}>
          {ARTICLES[open].rules().map(({ term, text }, index) => (
            <div key={index}>
              <dt className={classes('display', styles.catchword)}>{term}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </div>
  );
}
