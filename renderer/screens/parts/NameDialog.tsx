import { useDevice } from '@renderer/input';
import { Button, Dialog, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState, type ReactNode } from 'react';
import styles from './NameDialog.module.css';

interface LettersProps {
  name: string;
  maxLength: number;
  onChange: (name: string) => void;
}

/** For whoever has no keyboard. */
function Letters({ name, maxLength, onChange }: LettersProps) {
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  const add = (letter: string) => {
    if (name.length < maxLength) onChange(name + letter);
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

interface NameDialogProps {
  title: string;
  /** The label of the button that saves it. */
  action?: string;
  initial: string;
  maxLength: number;
  /** What is said beneath the letters, of the name so far. */
  note?: (name: string) => ReactNode;
  onSave: (name: string) => void;
  onClose: () => void;
}

/** Asks for a name, which can be typed or picked letter by letter. */
export function NameDialog({ title, action, initial, maxLength, note, onSave, onClose }: NameDialogProps) {
  const [name, setName] = useState(initial);
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  const actions = (
    <>
      <Button onClick={onClose}>{t('ui.cancel')}</Button>
      <Button variant="primary" onClick={() => onSave(name)}>
        {action ?? t('records.naming.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions} className={styles.dialog}>
      <input
        aria-label={t('records.name')}
        data-autofocus={!onGamepad || undefined}
        className={styles.field}
        value={name}
        maxLength={maxLength}
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setName(target.value)}
        onKeyDown={({ key }) => {
          if (key === 'Enter') onSave(name);
        }}
      />
      <Letters name={name} maxLength={maxLength} onChange={setName} />
      {note?.(name)}
    </Dialog>
  );
}
