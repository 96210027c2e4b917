import { closePanel } from '@renderer/input/turn';
import { classes, Icon, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import type { WhyNot } from '@shared/view';
import { useId, useState, type CSSProperties, type ReactNode } from 'react';
import bar from '../bar/ControlBar.module.css';
import styles from './Picker.module.css';
import { Sheet } from './Sheet';

/** One row fits in the control bar; five, in the sky. */
const COLUMNS = 9;

interface Option<Id> {
  id: Id;
  name: string;
  /** Null when unlimited. */
  count: number | null;
  /** Beside the count. */
  marks?: ReactNode;
  details: ReactNode;
  refusal: WhyNot;
}

interface PickerProps<Id> {
  name: string;
  options: Option<Id>[];
  chosen?: Id;
  columns?: number;
  onPick: (id: Id) => void;
}

const spokenName = ({ name, count }: Option<string>): string =>
  count === null ? t('hud.picker.unlimited', { name }) : t('hud.picker.counted', { name, count });

/** Shows every option at once, and explains the one under the focus or the pointer. */
export function Picker<Id extends string>({
  name,
  options,
  chosen,
  columns = COLUMNS,
  onPick,
}: PickerProps<Id>) {
  const first = chosen ?? (options.find(({ refusal }) => refusal === null) ?? options[0])?.id;
  const [browsedId, browse] = useState(first);
  const browsed = options.find(({ id }) => id === browsedId);
  const detailsId = useId();
  return (
    <Sheet name={name} place={options.length > columns ? 'sky' : 'bar'} className={styles.picker}>
      <div className={styles.details}>
        <strong className="display">{browsed?.name ?? name}</strong>
        <div id={detailsId}>
          {browsed ? browsed.details : <p>{t('hud.items.noneTip')}</p>}
          {browsed?.refusal && <p className={bar.refusal}>{browsed.refusal}</p>}
        </div>
      </div>
      <div className={styles.options} style={{ '--columns': columns } as CSSProperties}>
        {options.map((option) => {
          const { id, count, refusal } = option;
          return (
            <Pressable
              key={id}
              aria-label={spokenName(option)}
              aria-current={id === chosen}
              aria-describedby={id === browsedId ? detailsId : undefined}
              autoFocus={id === first}
              disabled={refusal !== null}
              className={classes('cut', bar.tile, styles.option)}
              onFocusCapture={() => browse(id)}
              onPointerMove={() => browse(id)}
              onClick={() => {
                closePanel();
                onPick(id);
              }}
            >
              <Icon name={id} size={2.2} />
              <span>
                <b>{option.name}</b>
                <small className={bar.rounds}>
                  {count === null ? '∞' : t('figures.times', { value: count })}
                  {option.marks}
                </small>
              </span>
            </Pressable>
          );
        })}
      </div>
    </Sheet>
  );
}
