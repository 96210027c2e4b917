import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, Choice, classes, Glyph, Slider, Tooltip, useEscape } from '@renderer/ui';
import type { Session } from '@shared/ipc';
import { startTransition, useEffect, useOptimistic, useRef } from 'react';
import styles from './replay.module.css';

const SPEEDS = ([1, 2, 4, 8] as const).map((value) => ({ value, label: `${value}×` }));

const leave = () => void request('leave');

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
    ? ({ label: 'Restart', glyph: 'undo' } as const)
    : ({ label: paused ? 'Play' : 'Pause', glyph: paused ? 'play' : 'pause' } as const);

  return (
    <section aria-label="Replay controls" className={styles.bar}>
      <h2 className="neon">Replay</h2>
      <Button
        ref={playButton}
        size="small"
        glyph={transport.glyph}
        className={styles.transport}
        onClick={() => (ended ? jump(1) : void request('pause', !paused))}
      >
        {transport.label}
      </Button>
      <Choice
        label="Speed"
        options={SPEEDS}
        value={speed}
        onChange={(chosen) => void request('replaySpeed', chosen)}
      />
      <Slider
        label="Round"
        className={styles.timeline}
        min={1}
        max={rounds}
        value={round}
        text={`Round ${round} of ${rounds}`}
        onChange={jump}
      />
      {!verifiable && (
        <Tooltip content="Recorded under other rules. It is shown from its recording, and its score cannot be checked.">
          <span tabIndex={0} className={classes('caption', styles.unverified)}>
            <Glyph name="warning" /> Not verifiable
          </span>
        </Tooltip>
      )}
      <Button size="small" glyph="close" onClick={leave}>
        Close Replay
      </Button>
    </section>
  );
}
