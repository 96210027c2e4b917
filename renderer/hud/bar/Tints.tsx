import { useAim } from '@renderer/game/aim';
import { Prompt } from '@renderer/input';
import { cycleTint } from '@renderer/input/aiming';
import { classes, Pressable, Tooltip } from '@renderer/ui';
import { SEAL, TINT_NAMES } from '@shared/content/cracks';
import { Sign, TintGlyph } from '../pieces/symbols';
import { Readout } from '../Readout';
import { useBattle, useCanAim } from '../useBattle';
import styles from './ControlBar.module.css';

export function Tints() {
  const [queued, ...later] = useBattle((_, { tints }) => tints);
  const rewardsLeft = useBattle((_, { sealRewardsLeft }) => sealRewardsLeft);
  const mayChoose = useBattle(({ phase }) => phase.kind === 'aim' && phase.canChooseTint);
  const canChoose = useCanAim() && mayChoose;
  const tint = useAim((aim) => aim.tint) ?? queued;
  if (!tint) return null;

  const name = `Tint: ${TINT_NAMES[tint]}`;
  const tip = (
    <>
      <p>
        This shell seals <TintGlyph tint={tint} /> cracks in or below its blast, and ruptures any other that
        it touches.
      </p>
      {rewardsLeft > 0 && (
        <p>
          Sealing {SEAL.rewardCells} cells or more heals {SEAL.madnessHealed} madness and gives{' '}
          {SEAL.nerveGained} Nerve: {rewardsLeft} left in this round.
        </p>
      )}
      <p>
        <Sign name="elder" />{' '}
        {canChoose ? 'Press to choose another tint.' : 'An elder sign lets you choose the tint.'}
      </p>
    </>
  );
  return (
    <div className={classes(styles.section, styles.tints)} data-coach="tints">
      <div className={styles.heading}>
        <span className="caption">Tint</span>
        {canChoose && (
          <span className={styles.keys} aria-hidden>
            <Sign name="elder" />
            <Prompt action="tint" />
          </span>
        )}
      </div>
      <div className={styles.row}>
        <Tooltip title={name} content={tip}>
          <Pressable
            aria-label={name}
            disabled={!canChoose}
            className={classes('cut', styles.tile, styles.tint)}
            style={{ color: `var(--tint-${tint})` }}
            onClick={cycleTint}
          >
            <TintGlyph tint={tint} />
          </Pressable>
        </Tooltip>
        <Readout
          name={`Next tints: ${later.map((next) => TINT_NAMES[next]).join(', ')}`}
          side="above"
          tip="What your next shells will carry, in order."
          className={styles.later}
        >
          {later.map((next, place) => (
            <TintGlyph key={place} tint={next} />
          ))}
        </Readout>
      </div>
    </div>
  );
}
