import { useGame } from '@renderer/game/store';
import { Button, Dialog } from '@renderer/ui';
import { t } from '@shared/messages';
import { LANGUAGE_NAMES } from '@shared/messages/languages';
import { useState } from 'react';
import { LanguageChoice } from '../parts/LanguageChoice';
import { Row } from './rows';
import { useSetting } from './useSetting';

export function LanguageRow() {
  const spoken = useGame(({ wording }) => wording.language);
  const [chosen, choose] = useSetting('language');
  const [isOpen, setOpen] = useState(false);
  const label = t('options.language.label');
  const close = () => setOpen(false);
  return (
    <Row label={label}>
      <Button glyph="globe" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="visually-hidden">{label}</span>
        <span lang={spoken}>{LANGUAGE_NAMES[spoken]}</span>
      </Button>
      {isOpen && (
        <Dialog
          title={label}
          onClose={close}
          actions={<Button onClick={close}>{t('options.language.done')}</Button>}
        >
          <LanguageChoice value={chosen} onChange={choose} offersSystem />
        </Dialog>
      )}
    </Row>
  );
}
