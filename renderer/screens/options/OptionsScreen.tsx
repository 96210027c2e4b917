import { request } from '@renderer/game/connection';
import { Button, Confirm, Screen, Tabs } from '@renderer/ui';
import { useState } from 'react';
import { AccessPage } from './AccessPage';
import { ControlsPage } from './ControlsPage';
import { CreditsPage } from './CreditsPage';
import { DataPage } from './DataPage';
import { GeneralPage } from './GeneralPage';
import styles from './options.module.css';

const PAGES = {
  General: GeneralPage,
  Accessibility: AccessPage,
  Controls: ControlsPage,
  Data: DataPage,
  Credits: CreditsPage,
};
type PageName = keyof typeof PAGES;
const TABS = (Object.keys(PAGES) as PageName[]).map((name) => ({ value: name, label: name }));

export function OptionsScreen({ onBack }: { onBack: () => void }) {
  const [name, setName] = useState<PageName>('General');
  const [resetting, setResetting] = useState(false);
  const Page = PAGES[name];
  const reset = () => {
    setResetting(false);
    void request('resetSettings');
  };

  return (
    <Screen
      title="Options"
      header={<Tabs label="Options" options={TABS} value={name} onChange={setName} />}
      actions={
        <Button glyph="undo" onClick={() => setResetting(true)}>
          Reset to Defaults
        </Button>
      }
      onBack={onBack}
    >
      <div role="tabpanel" aria-label={name} className={styles.page}>
        <Page />
      </div>
      {resetting && (
        <Confirm
          title="Reset every option?"
          action="Reset"
          onCancel={() => setResetting(false)}
          onConfirm={reset}
        >
          <p>Your keys are reset too. Scores and progress are not touched.</p>
        </Confirm>
      )}
    </Screen>
  );
}
