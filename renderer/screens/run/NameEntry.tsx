import { request } from '@renderer/game/connection';
import { useDevice } from '@renderer/input';
import { Button, classes, Dialog, Glyph, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import { MAX_NAME_LENGTH, type Placing } from '@shared/records';
import { useState } from 'react';
import styles from './NameEntry.module.css';

interface LettersProps {
  name: string;
  onChange: (name: string) => void;
}

/** For whoever has no keyboard. */
function Letters({ name, onChange }: LettersProps) {
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  const add = (letter: string) => {
    if (name.length < MAX_NAME_LENGTH) onChange(name + letter);
  };
  return (
    <div role="group" aria-label={t('records.naming.letters')} className={styles.letters}>
      {Array.from(t('records.naming.alphabet'), (letter, index) => (
        <Pressable key={letter} autoFocus={onGamepad && index === 0} onClick={() => add(letter)}>
          {letter}
        </Pressable>
      ))}
      <Pressable className={styles.wide} onClick={() => add(' ')}>
        {t('records.naming.space')}
      </Pressable>
      <Pressable className={styles.wide} onClick={() => onChange(Array.from(name).slice(0, -1).join(''))}>
        {t('records.naming.delete')}
      </Pressable>
    </div>
  );
}

function NameDialog({ placing, onClose }: { placing: Placing; onClose: () => void }) {
  const [name, setName] = useState(placing.name);
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  const save = async () => {
    if ((await request('nameRun', { runId: placing.runId, name })).ok) onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{t('ui.cancel')}</Button>
      <Button variant="primary" onClick={() => void save()}>
        {t('records.naming.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('records.yourName')} onClose={onClose} actions={actions} className={styles.dialog}>
      <input
        aria-label={t('records.name')}
        data-autofocus={!onGamepad || undefined}
        className={styles.field}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) void save();
        }}
      />
      <Letters name={name} onChange={setName} />
      <p>{t('records.naming.remembered')}</p>
    </Dialog>
  );
}

/** The name is typed in a dialog, so that no Space or Enter in it can reach the buttons that leave Game Over. */
export function NameEntry({ placing }: { placing: Placing }) {
  const [isOpen, setOpen] = useState(false);
  const { name } = placing;
  return (
    <>
      <Pressable
        aria-label={name ? t('records.naming.change', { name }) : undefined}
        className={classes('cut', styles.plate)}
        onClick={() => setOpen(true)}
      >
        <bdi>{name || t('records.naming.enter')}</bdi>
        <Glyph name="pen" />
      </Pressable>
      {isOpen && <NameDialog placing={placing} onClose={() => setOpen(false)} />}
    </>
  );
}
