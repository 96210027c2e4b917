import { captureKey, KeyCap, Prompt, rebind, useKeyLabel } from '@renderer/input';
import { Button, classes, Panel, Pressable, useEscape } from '@renderer/ui';
import { ACTIONS, CONTROLS, type Action } from '@shared/content/controls';
import { useEffect, useEffectEvent, useState } from 'react';
import styles from './options.module.css';
import { useSetting } from './useSetting';

const DEFAULT_KEYS = Object.fromEntries(ACTIONS.map((action) => [action, CONTROLS[action].key]));
const ADVICE = 'Choose an action, then press its new key. Hold Shift while aiming for fine steps.';

export function ControlsPage() {
  const [keys, changeKeys] = useSetting('keys');
  const [waiting, setWaiting] = useState<Action | null>(null);
  const [outcome, setOutcome] = useState<string | null>(null);
  const keyLabel = useKeyLabel();
  useEscape(waiting ? () => setWaiting(null) : undefined);

  const bind = useEffectEvent((action: Action, code: string) => {
    const result = rebind(keys, action, code);
    if (!result.ok) {
      setOutcome(result.reason);
      return;
    }
    changeKeys(result.keys);
    if (!result.swapped) return;
    const { name } = CONTROLS[result.swapped];
    setOutcome(`${keyLabel(code)} was in use, so “${name}” has moved to ${keyLabel(keys[action])}.`);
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
    changeKeys({ ...keys, ...DEFAULT_KEYS });
  };

  return (
    <Panel title="Keyboard and gamepad" className={styles.controls}>
      <ul>
        {ACTIONS.map((action) => (
          <li key={action}>
            <Pressable
              className={classes(styles.binding, waiting === action && styles.waiting)}
              onClick={() => listenFor(action)}
            >
              <span>{CONTROLS[action].name}</span>
              {waiting === action ? <em>Press a key</em> : <KeyCap code={keys[action]} />}
            </Pressable>
            <Prompt action={action} device="gamepad" />
          </li>
        ))}
      </ul>
      <footer>
        <p role="status" className={classes(outcome && styles.outcome)}>
          {waiting ? `Press a key for “${CONTROLS[waiting].name}”, or Esc to cancel.` : (outcome ?? ADVICE)}
        </p>
        <Button size="small" glyph="undo" onClick={reset}>
          Reset Keys
        </Button>
      </footer>
    </Panel>
  );
}
