import { request } from '@renderer/game/connection';
import { Button, Confirm, Screen, Tabs } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState } from 'react';
import { AccessPage } from './AccessPage';
import { ControlsPage } from './ControlsPage';
import { CreditsPage } from './CreditsPage';
import { DataPage } from './DataPage';
import { GeneralPage } from './GeneralPage';
import styles from './options.module.css';

const PAGES = {
  general: GeneralPage,
  access: AccessPage,
  controls: ControlsPage,
  data: DataPage,
  credits: CreditsPage,
};
type PageName = keyof typeof PAGES;

export function OptionsScreen({ onBack }: { onBack: () => void }) {
  const [name, setName] = useState<PageName>('general');
  const [resetting, setResetting] = useState(false);
  const Page = PAGES[name];
  const tabs = (Object.keys(PAGES) as PageName[]).map((value) => ({
    value,
    label: t(`options.pages.${value}`),
  }));
  const reset = () => {
    setResetting(false);
    void request('resetSettings');
  };

  return (
    <Screen
      title={t('options.title')}
      header={<Tabs label={t('options.title')} options={tabs} value={name} onChange={setName} />}
      actions={
        <Button glyph="undo" onClick={() => setResetting(true)}>
          {t('options.reset.button')}
        </Button>
      }
      onBack={onBack}
    >
      <div role="tabpanel" aria-label={t(`options.pages.${name}`)} className={styles.page}>
        <Page />
      </div>
      {resetting && (
        <Confirm
          title={t('options.reset.question')}
          action={t('options.reset.confirm')}
          onCancel={() => setResetting(false)}
          onConfirm={reset}
        >
          <p>{t('options.reset.detail')}</p>
        </Confirm>
      )}
    </Screen>
  );
}
