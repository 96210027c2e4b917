import { TintGlyph } from '@renderer/hud';
import { Panel } from '@renderer/ui';
import { TINTS } from '@shared/content/cracks';
import { t } from '@shared/messages';
import styles from './options.module.css';
import { ChoiceRow, ShareRow, SwitchRow } from './rows';

export function AccessPage() {
  return (
    <>
      <Panel title={t('options.panels.sight')} className={styles.tall}>
        <ChoiceRow
          name="textSize"
          options={['normal', 'large', 'largest']}
          labelOf={(size) => t(`options.textSize.${size}`)}
        />
        <ChoiceRow
          name="palette"
          hint={t('options.palette.hint')}
          options={['standard', 'red-green', 'blue-yellow']}
          labelOf={(palette) => t(`options.palette.${palette}`)}
        />
        <ul className={styles.tints} aria-label={t('options.palette.sample')}>
          {TINTS.map((tint) => (
            <li key={tint} style={{ color: `var(--tint-${tint})` }}>
              <TintGlyph tint={tint} />
              <span className="caption">{t(`tints.${tint}`)}</span>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title={t('options.panels.motion')} className={styles.tall}>
        <ChoiceRow
          name="reducedMotion"
          hint={t('options.reducedMotion.hint')}
          options={['system', 'on', 'off']}
          labelOf={(choice) => t(`options.reducedMotion.${choice}`)}
        />
        <SwitchRow name="flashes" hint={t('options.flashes.hint')} />
        <ShareRow name="shake" />
      </Panel>
    </>
  );
}
