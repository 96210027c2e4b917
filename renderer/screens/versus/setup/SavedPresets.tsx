import { request } from '@renderer/game/connection';
import { Button, Confirm, Panel } from '@renderer/ui';
import { SEATS, type MatchOptions } from '@shared/content/versus';
import { foldName, nameProblem } from '@shared/matchSetup';
import { say, t } from '@shared/messages';
import { useRef, useState } from 'react';
import { NameDialog } from '../../parts/NameDialog';
import { Tile } from '../../parts/Tile';
import { differences } from '../parts/words';
import styles from './RulesScreen.module.css';
import { adoptLibrary, changeOptions, useSetup } from './store';

export function SavedPresets({ options }: { options: MatchOptions }) {
  const presets = useSetup(({ library }) => library?.presets) ?? [];
  const [isNaming, setNaming] = useState(false);
  const [doomed, setDoomed] = useState<string | null>(null);
  const saveButton = useRef<HTMLButtonElement>(null);

  const noteOn = (name: string): string => {
    const problem = nameProblem(name);
    if (problem) return say(problem);
    const isTaken = presets.some((preset) => foldName(preset.name) === foldName(name));
    return t(isTaken ? 'versusScreens.saved.replaces' : 'versusScreens.saved.keeps');
  };
  const save = async (name: string) => {
    if (!nameProblem(name) && adoptLibrary(await request('savePreset', { name, options }))) setNaming(false);
  };
  const remove = async (name: string) => {
    setDoomed(null);
    if (adoptLibrary(await request('deletePreset', { name }))) saveButton.current?.focus();
  };

  return (
    <Panel title={t('versusScreens.saved.title')} className={styles.saved}>
      {presets.length === 0 ? (
        <p className={styles.none}>{t('versusScreens.saved.none')}</p>
      ) : (
        <ul>
          {presets.map(({ name, options: saved }) => (
            <li key={name}>
              <Tile chosen={differences(saved, options).length === 0} onClick={() => changeOptions(saved)}>
                <bdi>{name}</bdi>
              </Tile>
              <Button
                size="small"
                variant="ghost"
                glyph="close"
                aria-label={t('versusScreens.saved.delete', { name })}
                onClick={() => setDoomed(name)}
              />
            </li>
          ))}
        </ul>
      )}
      <Button ref={saveButton} glyph="save" onClick={() => setNaming(true)}>
        {t('versusScreens.saved.save')}
      </Button>
      {isNaming && (
        <NameDialog
          title={t('versusScreens.saved.naming')}
          action={t('versusScreens.saved.confirm')}
          initial=""
          maxLength={SEATS.nameLength}
          note={(name) => <p role="status">{noteOn(name)}</p>}
          onSave={(name) => void save(name)}
          onClose={() => setNaming(false)}
        />
      )}
      {doomed !== null && (
        <Confirm
          title={t('versusScreens.saved.deleting.title')}
          action={t('versusScreens.saved.deleting.action')}
          onCancel={() => setDoomed(null)}
          onConfirm={() => void remove(doomed)}
        >
          <p>{t('versusScreens.saved.deleting.text', { name: doomed })}</p>
        </Confirm>
      )}
    </Panel>
  );
}
