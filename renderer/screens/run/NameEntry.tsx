import { request } from '@renderer/game/connection';
import { classes, Glyph, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import { MAX_NAME_LENGTH, type Placing } from '@shared/records';
import { useState } from 'react';
import { NameDialog } from '../parts/NameDialog';
import styles from './NameEntry.module.css';

/** The name is typed in a dialog, so that no Space or Enter in it can reach the buttons that leave Game Over. */
export function NameEntry({ placing }: { placing: Placing }) {
  const [isOpen, setOpen] = useState(false);
  const { runId, name } = placing;
  const save = async (typed: string) => {
    if ((await request('nameRun', { runId, name: typed })).ok) setOpen(false);
  };
  return (
    <>
      <Pressable
        aria-label={name ? t('records.naming.change', { name }) : undefined}
        className={classes('cut', styles.plate)}
        onClick={() => setOpen(true)}
      >
        {name ? <bdi>{name}</bdi> : t('records.naming.enter')}
        <Glyph name="pen" />
      </Pressable>
      {isOpen && (
        <NameDialog
          title={t('records.yourName')}
          initial={name}
          maxLength={MAX_NAME_LENGTH}
          note={() => <p>{t('records.naming.remembered')}</p>}
          onSave={(typed) => void save(typed)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
