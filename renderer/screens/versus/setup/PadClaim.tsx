import { capturePad, claimPad, useClaims } from '@renderer/input/seats/claims';
import { Button, useEscape } from '@renderer/ui';
import { t } from '@shared/messages';
import { useEffect, useState } from 'react';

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
  return (
    <>
      <Button
        size="small"
        glyph="gamepad"
        variant={isListening ? 'primary' : 'secondary'}
        onClick={() => (step === 'claimed' ? claimPad(seat) : setListening(!isListening))}
      >
        {t(`versusScreens.seat.${step}.button`)}
      </Button>
      <span role="status">{t(`versusScreens.seat.${step}.text`, { number: (pad ?? 0) + 1 })}</span>
    </>
  );
}
