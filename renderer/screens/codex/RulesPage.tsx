import { classes, Icon, Panel } from '@renderer/ui';
import { ARTICLE_IDS, ARTICLES, type ArticleId } from '@shared/content/codex';
import { useState } from 'react';
import { Tile } from '../parts/Tile';
import { FIGURES } from './figures';
import styles from './RulesPage.module.css';

export function RulesPage() {
  const [open, setOpen] = useState<ArticleId>('run');
  const { title, rules } = ARTICLES[open];
  return (
    <div className={styles.page}>
      <nav aria-label="Rules" className={styles.contents}>
        {ARTICLE_IDS.map((id) => (
          <Tile key={id} chosen={id === open} onClick={() => setOpen(id)} onFocus={() => setOpen(id)}>
            <Icon name={ARTICLES[id].emblem} size={2.1} />
            {ARTICLES[id].title}
          </Tile>
        ))}
      </nav>
      <Panel title={title} className={styles.article} aria-live="polite">
        {FIGURES[open]}
        <dl className={styles.rules}>
          {Object.entries(rules).map(([catchword, rule]) => (
            <div key={catchword}>
              <dt className={classes('display', styles.catchword)}>{catchword}</dt>
              <dd>{rule}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </div>
  );
}
