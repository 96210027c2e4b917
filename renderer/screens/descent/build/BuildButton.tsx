import { useGame } from '@renderer/game/store';
import { Button } from '@renderer/ui';
import { t } from '@shared/messages';
import { useState, type ComponentProps } from 'react';
import { isDescent } from '../parts/useDescent';
import styles from './build.module.css';
import { BuildSheet } from './BuildSheet';

/** Opens the build sheet, and counts the mods that are doing nothing. */
export function BuildButton(button: ComponentProps<typeof Button>) {
  const view = useGame((game) => game.view);
  const [isOpen, setOpen] = useState(false);
  if (!isDescent(view)) return null;
  const spare = view.descent.spare.length;
  return (
    <>
      <Button
        glyph="tank"
        aria-description={spare > 0 ? t('descent.build.idle', { spare }) : undefined}
        onClick={() => setOpen(true)}
        {...button}
      >
        {t('descent.build.title')}
        {spare > 0 && (
          <span aria-hidden className={styles.idle}>
            {t('figures.number', { value: spare })}
          </span>
        )}
      </Button>
      {isOpen && <BuildSheet run={view} onClose={() => setOpen(false)} />}
    </>
  );
}
