import { useAim } from '@renderer/game/aim';
import { useGame } from '@renderer/game/store';
import { useBerth } from '@renderer/hud';
import { useTurn } from '@renderer/input/turnState';
import { useRef, type ComponentProps } from 'react';
import styles from './Coach.module.css';

/** The strip of sky between the HUD and the highest ground. */
const STRIP = { across: 0.5, top: 190, keepsLevel: true };
/** Its HUD has a line more. */
const DESCENT_STRIP = { ...STRIP, top: 216 };

/** Where advice is shown. It fades for a drag's line and figures, and for a panel. */
export function Perch(props: ComponentProps<'div'>) {
  const ref = useRef<HTMLDivElement>(null);
  const isDescent = useGame((game) => Boolean(game.view?.descent));
  const hasRoom = useBerth(ref, isDescent ? DESCENT_STRIP : STRIP);
  const dragging = useAim((aim) => aim.dragging);
  const hasPanel = useTurn((turn) => turn.panel !== null);
  return (
    <div
      {...props}
      ref={ref}
      data-keep-clear
      data-faded={dragging || hasPanel || !hasRoom}
      className={styles.perch}
    />
  );
}
