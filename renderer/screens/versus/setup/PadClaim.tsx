import { capturePad, claimPad, useClaims } from '@renderer/input/seats/claims';
import { classes, Glyph, Pressable, useEscape } from '@renderer/ui';
import { t } from '@shared/messages';
import { useEffect, useState } from 'react';
import styles from './SeatDialog.module.css';

/** Gives a seat the gamepad on which a button is pressed next, or takes it back. */
export function PadClaim({ seat }: { seat: number }) {
  const pad = useClaims(({ pads }) => pads[seat]);
  const [isListening, setListening] = useState(false);
  useEscape(isListening ? () => setListening(false) : undefined);
  useEffect(() => {
    if (!isListening) return;
    const listening = new AbortController();
    void capturePad(listening.signal).then((pressed) => {
      if (pressed === null) return;
      claimPad(seat, pressed);
      setListening(false);
    });
    return () => listening.abort();
  }, [isListening, seat]);

  const step = isListening ? 'listening' : pad === undefined ? 'shared' : 'claimed';
  const action = t(`versusScreens.seat.${step}.button`);
  const state = t(`versusScreens.seat.${step}.text`, { number: (pad ?? 0) + 1 });
  // It is as wide as its row, so that the focus finds it from any column.
  return (
    <Pressable
      aria-label={action}
      aria-description={state}
      data-step={step}
      className={classes('cut', styles.line, styles.claim)}
      onClick={() => (step === 'claimed' ? claimPad(seat) : setListening(!isListening))}
    >
      <Glyph name="gamepad" />
      <span aria-live="polite">{state}</span>
      <strong>{action}</strong>
    </Pressable>
  );
}
