import { Button, Glyph, Panel } from '@renderer/ui';
import { DEPTH_IDS } from '@shared/content/descent/depths';
import { t } from '@shared/messages';
import { depthDescription } from '@shared/words/descent';
import styles from './setup.module.css';

interface DepthsProps {
  depth: number;
  /** That the commander may start at. */
  deepest: number;
  onChange: (depth: number) => void;
}

/** A shaft with a stop for each Depth. The rules down to the chosen one are in force. */
export function Depths({ depth, deepest, onChange }: DepthsProps) {
  return (
    <Panel aria-label={t('descent.setup.depth')} className={styles.depths}>
      <header>
        <Button
          size="small"
          glyph="up"
          aria-label={t('descent.setup.shallower')}
          disabled={depth === 0}
          onClick={() => onChange(depth - 1)}
        />
        <h2 className="display" aria-live="polite">
          {t('descent.depth', { depth })}
        </h2>
        <Button
          size="small"
          glyph="down"
          aria-label={t('descent.setup.deeper')}
          disabled={depth >= deepest}
          onClick={() => onChange(depth + 1)}
        />
      </header>
      <ol tabIndex={0} aria-label={t('descent.setup.rules')}>
        <li data-standing={depth === 0 ? 'chosen' : 'open'}>
          <span>{t('figures.number', { value: 0 })}</span>
          {t('descent.setup.surface')}
        </li>
        {DEPTH_IDS.map((id, above) => (
          <li key={id} data-standing={above < depth ? 'chosen' : above < deepest ? 'open' : 'locked'}>
            <span>{above < deepest ? t('figures.number', { value: above + 1 }) : <Glyph name="lock" />}</span>
            {above < depth && depthDescription(id)}
            {above >= depth && above !== deepest && t(`depths.${id}.name`)}
            {above === deepest && t('descent.setup.opens', { name: t(`depths.${id}.name`), depth: above })}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
