import { peopleOf } from '@renderer/game/match';
import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { useDevice } from '@renderer/input';
import { capturePad, claimPad, useClaims } from '@renderer/input/seats/claims';
import { isFree } from '@renderer/input/seats/turns';
import { Button, Dialog, SeatBadge } from '@renderer/ui';
import type { SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import { useEffect, useState } from 'react';
import styles from './Gamepads.module.css';

interface RowProps {
  number: number;
  seat: SeatView;
  isListening: boolean;
  onListen: (seat: number | null) => void;
}

function Row({ number, seat, isListening, onListen }: RowProps) {
  const pad = useClaims(({ pads }) => pads[number]);
  const isStranded = useClaims(({ stranded }) => stranded.includes(number));
  const { name } = seat;
  const settleOn = (chosen?: number): void => {
    onListen(null);
    claimPad(number, chosen);
  };
  const claim = (): void => {
    const inHand = useDevice.getState();
    if (inHand.device === 'gamepad') settleOn(inHand.pad);
    else onListen(number);
  };
  const unclaimed = isListening ? 'press' : isStranded ? 'unplugged' : 'sharing';
  return (
    <li className={styles.row} data-alarm={isListening || isStranded}>
      <SeatBadge {...seat} />
      <bdi>{name}</bdi>
      <span role="status">
        {pad === undefined || isListening
          ? t(`input.pads.${unclaimed}`)
          : t('input.pads.pad', { number: pad + 1 })}
      </span>
      <Button size="small" aria-label={t('input.pads.claimFor', { name })} onClick={claim}>
        {t('input.pads.claim')}
      </Button>
      <Button
        size="small"
        aria-label={t('input.pads.shareFor', { name })}
        disabled={pad === undefined && !isStranded && !isListening}
        onClick={() => settleOn()}
      >
        {t('input.pads.share')}
      </Button>
    </li>
  );
}

const close = (): void => useClaims.setState({ isAsking: false, stranded: [] });

function WhoHasWhich() {
  const view = useGame((game) => game.view);
  const stranded = useClaims((claims) => claims.stranded[0]);
  const [asked, setAsked] = useState<number | null>(null);
  const listening = asked ?? stranded;
  useEffect(() => {
    if (listening === undefined) return;
    const leaving = new AbortController();
    // The others' pads still work this dialog.
    void capturePad(leaving.signal, isFree).then((pad) => {
      if (pad === null) return;
      claimPad(listening, pad);
      setAsked(null);
    });
    return () => leaving.abort();
  }, [listening]);

  const name = view?.match?.seats[stranded ?? -1]?.name;
  const playOn = (
    <Button variant="primary" autoFocus onClick={() => void request('pause', false)}>
      {t('input.pads.playOn')}
    </Button>
  );
  return (
    <Dialog title={t('input.pads.title')} onClose={close} actions={playOn} className={styles.dialog}>
      <p role="status">{name === undefined ? t('input.pads.about') : t('input.pads.lost', { name })}</p>
      <ul className={styles.rows}>
        {peopleOf(view).map((number) => {
          const seat = view?.match?.seats[number];
          return (
            seat && (
              <Row
                key={number}
                number={number}
                seat={seat}
                isListening={number === listening}
                onListen={setAsked}
              />
            )
          );
        })}
      </ul>
    </Dialog>
  );
}

/** It also opens by itself, when a pad is unplugged or a match resumed. */
export function GamepadsDialog() {
  return useClaims((claims) => claims.isAsking) && <WhoHasWhich />;
}

/** For the pause menu. It shows only in a match. */
export function GamepadsButton() {
  const hasPeople = useGame(({ view }) => peopleOf(view).length > 0);
  if (!hasPeople) return null;
  return (
    <Button glyph="gamepad" aria-haspopup="dialog" onClick={() => useClaims.setState({ isAsking: true })}>
      {t('input.pads.title')}
    </Button>
  );
}
