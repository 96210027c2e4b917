import { useAim } from '@renderer/game/aim';
import { KeyCap, PadButton, Prompt, useDevice } from '@renderer/input';
import { forecastOf, mainAction } from '@renderer/input/turn';
import { classes, Glyph } from '@renderer/ui';
import type { Action } from '@shared/content/controls';
import { PLAYER_TANK } from '@shared/content/field';
import type { RunView } from '@shared/view';
import type { ReactNode } from 'react';
import { warningOf } from '../news/narration';
import { useBattle, useCanPlay } from '../useBattle';
import styles from './Announcements.module.css';

type Side = 'player' | 'enemy' | 'ground';

function headline({ phase, battle }: RunView): [Side, string] | null {
  switch (phase.kind) {
    case 'roll':
    case 'aim':
      return ['player', 'Your turn'];
    case 'thinking':
      return ['enemy', 'Enemy’s turn'];
    case 'enemyRoll':
      return ['enemy', 'Enemy’s roll'];
    case 'shot':
      if (phase.owner === null) return ['ground', 'Overload'];
      return phase.owner === PLAYER_TANK ? null : ['enemy', 'Enemy’s turn'];
    case 'growth':
      return battle?.crackCount ? ['ground', 'The ground cracks'] : null;
    default:
      return null;
  }
}

function Hint({ actions, children }: { actions: Action[]; children: ReactNode }) {
  return (
    <span className={styles.hint}>
      {actions.map((action) => (
        <Prompt key={action} action={action} />
      ))}
      <span>{children}</span>
    </span>
  );
}

const MOUSE_HINTS = {
  roll: 'Choose how many black dice to roll',
  fire: 'Drag on the field to aim, wheel for power',
  reroll: 'Drag on the field to aim, click a die to reroll',
  accept: 'Click a die to reroll it, or accept',
};

function Hints() {
  const device = useDevice((state) => state.device);
  const weapon = useAim((aim) => aim.weapon);
  const action = useBattle((view) => mainAction(view, weapon));
  const phase = useBattle((view) => view.phase);
  if (!action) return null;
  const mayReroll = 'roll' in phase && phase.roll.canReroll && phase.roll.worstDie !== null;
  if (device === 'mouse') {
    const advice = action === 'fire' && mayReroll ? 'reroll' : action;
    return <span className={styles.hint}>{MOUSE_HINTS[advice]}</span>;
  }

  const rolls = (['roll0', 'roll1', 'roll2', 'roll3'] as const).filter(
    (_, black) => phase.kind === 'roll' && black >= phase.fewestBlack && black <= phase.mostBlack,
  );
  return (
    <>
      {action === 'roll' &&
        (device === 'gamepad' ? (
          <Hint actions={['reroll']}>Dice</Hint>
        ) : (
          <Hint actions={rolls}>Black dice</Hint>
        ))}
      {action === 'fire' && <Hint actions={['angleLeft', 'angleRight', 'powerUp', 'powerDown']}>Aim</Hint>}
      {mayReroll && <Hint actions={['reroll']}>Reroll</Hint>}
      <Hint actions={['act']}>{{ roll: 'Roll', fire: 'Fire', accept: 'Accept' }[action]}</Hint>
      {device === 'gamepad' && (
        <span className={styles.hint}>
          <PadButton control="View" />
          <span>Inspect</span>
        </span>
      )}
    </>
  );
}

/** Shown in place of the others while a control of the HUD has the focus. */
function BrowsingHints() {
  const device = useDevice((state) => state.device);
  if (device === 'mouse') return null;
  const isPad = device === 'gamepad';
  return (
    <span className={styles.browsing}>
      <span className={styles.hint}>
        {isPad ? <PadButton control="A" /> : <KeyCap code="Enter" />}
        <span>Choose</span>
      </span>
      <span className={styles.hint}>
        {isPad ? <PadButton control="B" /> : <KeyCap code="Escape" />}
        <span>Back</span>
      </span>
    </span>
  );
}

/** Madness that is coming from somewhere other than the dice, or that will be the end. */
function Warning() {
  const weapon = useAim((aim) => aim.weapon);
  const forecast = useBattle((view) => forecastOf(view, weapon));
  const warning = forecast && warningOf(forecast);
  if (!warning) return null;
  return (
    <b className={styles.warning} data-fatal={warning.isDeadly}>
      <Glyph name="warning" /> {warning.text}
    </b>
  );
}

/** Whose turn it is, and what to press. */
export function TurnLine() {
  const line = useBattle(headline);
  const canPlay = useCanPlay();
  if (!line) return null;
  const [side, text] = line;
  return (
    <p key={text} className={styles.turn} data-side={side}>
      <strong className={classes('display', styles.whose)}>{text}</strong>
      <Warning />
      {canPlay && (
        <>
          <span className={styles.onField}>
            <Hints />
          </span>
          <BrowsingHints />
        </>
      )}
    </p>
  );
}
