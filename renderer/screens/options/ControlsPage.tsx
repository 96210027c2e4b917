import { captureKey, KeyCap, Prompt, rebind, useKeyLabel } from '@renderer/input';
import { Button, classes, Panel, Pressable } from '@renderer/ui';
import { ACTIONS, DEFAULT_KEYS, type Action } from '@shared/content/controls';
import { t } from '@shared/messages';
import { useEffect, useEffectEvent, useState } from 'react';
import styles from './options.module.css';
import { useSetting } from './useSetting';

const askForKey = (action: Action): string =>
  t(action === 'pause' ? 'options.keys.waitingForPause' : 'options.keys.waitingFor', {
    action: t(`controls.${action}`),
  });

export function ControlsPage() {
  const [keys, changeKeys] = useSetting('keys');
  const [waiting, setWaiting] = useState<Action | null>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  const keyLabel = useKeyLabel();

  const bind = useEffectEvent((action: Action, code: string) => {
    if (code === 'Escape' && action !== 'pause') return;
    const result = rebind(keys, action, code);
    if (!result.ok) {
      setOutcome(result.reason);
      return;
    }
    changeKeys(result.keys);
    if (!result.swapped) return;
    const swap = {
      action: t(`controls.${result.swapped}`),
      key: keyLabel(code),
      freedKey: keyLabel(keys[action]),
    };
    setOutcome(t('options.keys.swapped', swap));
  });

  useEffect(() => {
    if (!waiting) return;
    const capture = new AbortController();
    void captureKey(capture.signal).then((code) => {
      if (capture.signal.aborted) return;
      setWaiting(null);
      if (code) bind(waiting, code);
    });
    return () => capture.abort();
  }, [waiting]);

  const listenFor = (action: Action) => {
    setOutcome(null);
    setWaiting(action);
  };
  const reset = () => {
    setOutcome(null);
    changeKeys(DEFAULT_KEYS);
  };

  return (
    <Panel title={t('options.keys.title')} className={styles.controls}>
      <ul>
        {ACTIONS.map((action) => (
          <li key={action}>
            <Pressable
              className={classes(styles.binding, waiting === action && styles.waiting)}
              onClick={() => listenFor(action)}
            >
              <span>{t(`controls.${action}`)}</span>
              {waiting === action ? <em>{t('options.keys.waiting')}</em> : <KeyCap code={keys[action]} />}
            </Pressable>
            <Prompt action={action} device="gamepad" />
          </li>
        ))}
      </ul>
      <footer>
        <p role="status" className={classes(outcome && styles.outcome)}>
          {waiting ? askForKey(waiting) : (outcome ?? t('options.keys.advice'))}
        </p>
        <Button size="small" glyph="undo" onClick={reset}>
          {t('options.keys.reset')}
        </Button>
      </footer>
    </Panel>
  );
}
