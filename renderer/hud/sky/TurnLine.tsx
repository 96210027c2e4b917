import { useAim } from '@renderer/game/aim';
import { hasDice } from '@renderer/game/match';
import { actingTank, namingOf, sideOf, whoIs, type Side } from '@renderer/game/sides';
import { standingFoes } from '@renderer/game/targets';
import { KeyCap, PadButton, Prompt, useDevice } from '@renderer/input';
import { forecastOf, mainAction } from '@renderer/input/turn';
import { classes, Glyph } from '@renderer/ui';
import type { Action } from '@shared/content/controls';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import type { ReactNode } from 'react';
import { warningOf } from '../words/outlook';
import { useBattle, useCanPlay } from '../useBattle';
import styles from './Announcements.module.css';

function isFoesTurn({ phase, player }: RunView): boolean {
  if (phase.kind !== 'shot') return phase.kind === 'thinking';
  return phase.isVolley ?? (phase.owner !== null && phase.owner !== player.tank);
}

/** The Descent's enemies act as one. */
function nameFoesTurn(view: RunView): string {
  const foes = standingFoes(view);
  return t('hud.descent.turn', { name: namingOf(view, foes[0] ?? 0).name, count: foes.length });
}

function headline(view: RunView): [Side | 'ground', string] | null {
  const { phase, battle, player } = view;
  if (phase.kind === 'enemyRoll') return ['enemy', t('hud.dice.enemyCaption')];
  if (phase.kind === 'growth') return battle?.crackCount ? ['ground', t('hud.turn.growth')] : null;
  if (view.descent && isFoesTurn(view)) return ['enemy', nameFoesTurn(view)];
  if (phase.kind === 'shot' && phase.owner === null) return ['ground', t('hud.pressure.overload')];
  const tank = actingTank(view);
  if (tank === null || (phase.kind === 'shot' && tank === player.tank)) return null;
  return [sideOf(view, tank), t('hud.turn.whose', whoIs(view, tank))];
}

export function Hint({ actions, children }: { actions: Action[]; children: ReactNode }) {
  return (
    <span className={styles.hint}>
      {actions.map((action) => (
        <Prompt key={action} action={action} />
      ))}
      <span>{children}</span>
    </span>
  );
}

function Hints() {
  const device = useDevice((state) => state.device);
  const weapon = useAim((aim) => aim.weapon);
  const action = useBattle((view) => mainAction(view, weapon));
  const phase = useBattle((view) => view.phase);
  const isFirstStep = useBattle((view) => action === 'roll' || !hasDice(view));
  const hasChoiceOfFoes = useBattle((view) => standingFoes(view).length > 1);
  if (!action || action === 'plant' || action === 'skip') return null;
  const mayReroll = 'roll' in phase && phase.roll.canReroll && phase.roll.worstDie !== null;
  if (device === 'mouse') {
    const advice = action === 'fire' && mayReroll ? 'reroll' : action;
    return <span className={styles.hint}>{t(`hud.turn.mouse.${advice}`)}</span>;
  }

  const rolls = (['roll0', 'roll1', 'roll2', 'roll3', 'roll4'] as const).filter(
    (_, black) => phase.kind === 'roll' && black >= phase.fewestBlack && black <= phase.mostBlack,
  );
  return (
    <>
      {action === 'roll' &&
        (device === 'gamepad' ? (
          <Hint actions={['reroll']}>{t('hud.turn.dice')}</Hint>
        ) : (
          <Hint actions={rolls}>{t('hud.turn.blackDice')}</Hint>
        ))}
      {action === 'fire' && (
        <Hint actions={['angleLeft', 'angleRight', 'powerUp', 'powerDown']}>{t('hud.turn.aim')}</Hint>
      )}
      {isFirstStep && hasChoiceOfFoes && <Hint actions={['nextTarget']}>{t('hud.turn.target')}</Hint>}
      {mayReroll && <Hint actions={['reroll']}>{t('hud.turn.reroll')}</Hint>}
      <Hint actions={['act']}>{t(`hud.main.${action}.name`)}</Hint>
      {device === 'gamepad' && (
        <span className={styles.hint}>
          <PadButton control="View" />
          <span>{t('hud.turn.inspect')}</span>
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
        <span>{t('hud.turn.choose')}</span>
      </span>
      <span className={styles.hint}>
        {isPad ? <PadButton control="B" /> : <KeyCap code="Escape" />}
        <span>{t('hud.turn.back')}</span>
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

/** What to beware of, and what to press. */
export function Advice() {
  const canPlay = useCanPlay();
  return (
    <>
      <Warning />
      {canPlay && (
        <>
          <span className={styles.onField}>
            <Hints />
          </span>
          <BrowsingHints />
        </>
      )}
    </>
  );
}

/** Whose turn it is, and what to press. */
export function TurnLine() {
  const line = useBattle(headline);
  if (!line) return null;
  const [side, text] = line;
  return (
    <p key={side} className={styles.turn} data-side={side}>
      <strong className={classes('display', styles.whose)}>{text}</strong>
      <Advice />
    </p>
  );
}
