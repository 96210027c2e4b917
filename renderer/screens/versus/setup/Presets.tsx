import { classes, Glyph, Pressable } from '@renderer/ui';
import { PRESET_IDS, PRESETS, type MatchOptions, type PresetId } from '@shared/content/versus';
import { t } from '@shared/messages';
import card from '../../parts/card.module.css';
import { Art } from '../parts/Art';
import { differences, presetOf } from '../parts/words';
import styles from './setup.module.css';
import { changeOptions, useSetup } from './store';

function Face({ id, name, chosen }: { id: PresetId | 'custom'; name?: string; chosen: boolean }) {
  return (
    <>
      <Art name={id} />
      {chosen && <Glyph name="check" />}
      <span className={classes('display', styles.presetName)}>
        <bdi>{name ?? t(`versusScreens.presets.${id}.name`)}</bdi>
      </span>
      <span className={card.text}>{t(`versusScreens.presets.${id}.line`)}</span>
    </>
  );
}

/** The five presets, and the door to every option. */
export function Presets({ options, onOpenRules }: { options: MatchOptions; onOpenRules: () => void }) {
  const saved = useSetup(({ library }) =>
    library?.presets.find((preset) => differences(preset.options, options).length === 0),
  );
  const chosen = presetOf(options);
  const className = classes('cut', card.card, styles.preset);
  return (
    <div className={styles.presets}>
      <div role="radiogroup" aria-label={t('versusScreens.setup.preset')}>
        {PRESET_IDS.map((id) => (
          <Pressable
            key={id}
            role="radio"
            aria-checked={id === chosen}
            className={className}
            onClick={() => changeOptions({ ...PRESETS[id], seed: options.seed })}
          >
            <Face id={id} chosen={id === chosen} />
          </Pressable>
        ))}
      </div>
      <Pressable aria-current={!chosen} className={className} onClick={onOpenRules}>
        <Face id="custom" name={chosen ? undefined : saved?.name} chosen={!chosen} />
      </Pressable>
    </div>
  );
}
