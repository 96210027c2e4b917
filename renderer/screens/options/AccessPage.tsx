import { TintGlyph } from '@renderer/hud';
import { Panel } from '@renderer/ui';
import { TINT_NAMES, TINTS } from '@shared/content/cracks';
import styles from './options.module.css';
import { ChoiceRow, ShareRow, SwitchRow } from './rows';

export function AccessPage() {
  return (
    <>
      <Panel title="Sight" className={styles.tall}>
        <ChoiceRow
          name="textSize"
          label="Text size"
          options={[
            ['normal', 'Normal'],
            ['large', 'Large'],
            ['largest', 'Largest'],
          ]}
        />
        <ChoiceRow
          name="palette"
          label="Palette"
          hint="For colour blindness."
          options={[
            ['standard', 'Standard'],
            ['red-green', 'Red–green'],
            ['blue-yellow', 'Blue–yellow'],
          ]}
        />
        <ul className={styles.tints} aria-label="The four tints of crack">
          {TINTS.map((tint) => (
            <li key={tint} style={{ color: `var(--tint-${tint})` }}>
              <TintGlyph tint={tint} />
              <span className="caption">{TINT_NAMES[tint]}</span>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title="Motion" className={styles.tall}>
        <ChoiceRow
          name="reducedMotion"
          label="Reduced motion"
          hint="Stills the menus and the sky."
          options={[
            ['system', 'As system'],
            ['on', 'On'],
            ['off', 'Off'],
          ]}
        />
        <SwitchRow name="flashes" label="Flashes" hint="Bright flashes on large blasts." />
        <ShareRow name="shake" label="Screen shake" />
      </Panel>
    </>
  );
}
