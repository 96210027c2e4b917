import { closePanel } from '@renderer/input/turn';
import { classes, Glyph, Icon, Pressable, Tooltip } from '@renderer/ui';
import { t } from '@shared/messages';
import type { WhyNot } from '@shared/view';
import type { ReactNode } from 'react';
import { usePanel } from '../usePanel';
import bar from './ControlBar.module.css';
import styles from './Picker.module.css';

/** With more than these, there is room only for icons. */
const MOST_NAMED = 8;

interface PickerProps<Id> {
  name: string;
  /** A null count is unlimited. */
  options: { id: Id; name: string; count: number | null; tip: ReactNode; refusal: WhyNot }[];
  chosen?: Id;
  onPick: (id: Id) => void;
}

/** Takes the place of the whole control bar, so that it hides no ground. */
export function Picker<Id extends string>({ name, options, chosen, onPick }: PickerProps<Id>) {
  const panel = usePanel();
  const isNamed = options.length <= MOST_NAMED;
  return (
    <div {...panel} role="dialog" aria-label={name} className={styles.picker}>
      <span className="caption">{name}</span>
      <div className={styles.options} data-named={isNamed}>
        {options.length === 0 && <p>{t('hud.items.noneTip')}</p>}
        {options.map(({ id, name: optionName, count, tip, refusal }) => (
          <Tooltip
            key={id}
            title={optionName}
            content={
              <>
                {tip}
                {refusal && <p className={bar.refusal}>{refusal}</p>}
              </>
            }
          >
            <Pressable
              aria-label={
                count === null
                  ? t('hud.picker.unlimited', { name: optionName })
                  : t('hud.picker.counted', { name: optionName, count })
              }
              aria-current={id === chosen}
              autoFocus={id === chosen}
              disabled={refusal !== null}
              className={classes('cut', bar.tile, styles.option)}
              onClick={() => {
                closePanel();
                onPick(id);
              }}
            >
              <Icon name={id} size={2.6} />
              {isNamed && <b>{optionName}</b>}
              <small>{count === null ? '∞' : t('figures.times', { value: count })}</small>
            </Pressable>
          </Tooltip>
        ))}
      </div>
      <Pressable aria-label={t('hud.picker.close')} className={bar.stepper} onClick={closePanel}>
        <Glyph name="close" />
      </Pressable>
    </div>
  );
}
