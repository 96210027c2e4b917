import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, Choice, classes, Glyph, Slider, Tooltip, useEscape } from '@renderer/ui';
import type { Session } from '@shared/ipc';
import { t } from '@shared/messages';
import { startTransition, useEffect, useOptimistic, useRef } from 'react';
import styles from './replay.module.css';
import { SaveClip } from './SaveClip';

const SPEEDS = [1, 2, 4, 8] as const;

const leave = () => void request('leave');

function Step({ direction, label }: { direction: -1 | 1; label: string }) {
  return (
    <Tooltip content={label}>
      <Button
        size="small"
        glyph={direction < 0 ? 'first' : 'last'}
        aria-label={label}
        onClick={() => void request('replayStep', direction)}
      />
    </Tooltip>
  );
}

interface ReplayBarProps {
  replay: NonNullable<Session['replay']>;
  paused: boolean;
}

export function ReplayBar({ replay: { speed, rounds, verifiable, ended }, paused }: ReplayBarProps) {
  const [round, showRound] = useOptimistic(useGame((game) => game.view?.round.number ?? 1));
  const playButton = useRef<HTMLButtonElement>(null);
  useEscape(leave);
  useEffect(() => playButton.current?.focus(), []);

  const jump = (to: number) =>
    startTransition(async () => {
      showRound(to);
      await request('replayJump', { round: to });
    });

  const transport = ended
    ? ({ label: t('replay.restart'), glyph: 'undo' } as const)
    : ({ label: t(paused ? 'replay.play' : 'replay.pause'), glyph: paused ? 'play' : 'pause' } as const);

  return (
    <section aria-label={t('replay.controls')} className={styles.bar}>
      <h2 className="neon">{t('replay.title')}</h2>
      <Button
        ref={playButton}
        size="small"
        glyph={transport.glyph}
        className={styles.transport}
        onClick={() => (ended ? jump(1) : void request('pause', !paused))}
      >
        {transport.label}
      </Button>
      <span className={styles.steps}>
        <Step direction={-1} label={t('replay.previousShot')} />
        <Step direction={1} label={t('replay.nextShot')} />
      </span>
      <SaveClip />
      <Choice
        label={t('replay.speed')}
        options={SPEEDS.map((value) => ({ value, label: t('replay.times', { speed: value }) }))}
        value={speed}
        onChange={(chosen) => void request('replaySpeed', chosen)}
      />
      <Slider
        label={t('replay.round')}
        className={styles.timeline}
        min={1}
        max={rounds}
        value={round}
        text={t('replay.roundOf', { round, rounds })}
        onChange={jump}
      />
      {!verifiable && (
        <Tooltip content={t('replay.unverifiableTip')}>
          <span tabIndex={0} className={classes('caption', styles.unverified)}>
            <Glyph name="warning" /> {t('replay.unverifiable')}
          </span>
        </Tooltip>
      )}
      <Button size="small" glyph="close" onClick={leave}>
        {t('replay.close')}
      </Button>
    </section>
  );
}
