import { classes, Icon, Panel } from '@renderer/ui';
import { ARTICLES, articleTitle, FIELD_ARTICLE_IDS, RULE_ARTICLE_IDS, type ArticleId } from '@shared/codex';
import { t } from '@shared/messages';
import { useState } from 'react';
import { Tile } from '../parts/Tile';
import { FIELD_PICTURES } from './fieldPictures';
import { PICTURES } from './pictures';
import styles from './RulesPage.module.css';

const ALL_PICTURES = { ...PICTURES, ...FIELD_PICTURES };

function Articles({ label, ids, first }: { label: string; ids: ArticleId[]; first: ArticleId }) {
  const [open, setOpen] = useState(first);
  const Picture = ALL_PICTURES[open];
  return (
    <div className={styles.page}>
      <nav aria-label={label} className={styles.contents}>
        {ids.map((id) => (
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

export const RulesPage = () => (
  <Articles label={t('codex.chapters.rules')} ids={RULE_ARTICLE_IDS} first="run" />
);

export const FieldPage = () => (
  <Articles label={t('codex.chapters.field')} ids={FIELD_ARTICLE_IDS} first="starts" />
);
