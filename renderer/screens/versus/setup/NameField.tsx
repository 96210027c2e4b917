import { useDevice } from '@renderer/input';
import { Button } from '@renderer/ui';
import { SEATS } from '@shared/content/versus';
import { t } from '@shared/messages';
import { useState } from 'react';
import { NameDialog } from '../../parts/NameDialog';
import styles from './SeatDialog.module.css';

interface NameFieldProps {
  name: string;
  isWrong: boolean;
  onChange: (name: string) => void;
  onEnter: () => void;
}

export function NameField({ name, isWrong, onChange, onEnter }: NameFieldProps) {
  const [isSpelling, setSpelling] = useState(false);
  const onGamepad = useDevice(({ device }) => device === 'gamepad');
  return (
    <div className={styles.line}>
      <input
        aria-label={t('versusScreens.seat.fields.name')}
        aria-invalid={isWrong}
        className={styles.field}
        value={name}
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        // Not `maxLength`, which counts some characters as two.
        onChange={({ target }) => onChange(Array.from(target.value).slice(0, SEATS.nameLength).join(''))}
        onKeyDown={({ key }) => {
          if (key === 'Enter') onEnter();
        }}
      />
      <Button size="small" glyph="pen" autoFocus={onGamepad} onClick={() => setSpelling(true)}>
        {t('versusScreens.seat.spell')}
      </Button>
      {isSpelling && (
        <NameDialog
          title={t('versusScreens.seat.fields.name')}
          initial=""
          maxLength={SEATS.nameLength}
          onSave={(spelt) => {
            if (spelt.trim()) onChange(spelt);
            setSpelling(false);
          }}
          onClose={() => setSpelling(false)}
        />
      )}
    </div>
  );
}
