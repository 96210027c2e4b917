import { isMotionReduced } from '@renderer/game/motion';
import { useGame } from '@renderer/game/store';
import { DieFaceIcon } from '@renderer/hud';
import { TINT_COLORS } from '@renderer/theme/tints';
import { classes } from '@renderer/ui';
import type { WareId } from '@shared/commands';
import type { DieFace } from '@shared/content/madness';
import { NEWEST_RULES } from '@shared/content/modes';
import { useEffect, useRef, useState, type RefObject } from 'react';
import { followClock } from './clock';
import styles from './Demo.module.css';
import { paintFrame } from './paint';
import { Pen } from './pen';
import { useFilm } from './useFilm';

/** In CSS pixels; 0 while it is hidden. */
function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.round(entry?.contentRect.width ?? 0)));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

interface DemoProps {
  ware: WareId;
  className?: string;
}

/**
 * A weapon or an item at work, in a loop, by the rules of the run on screen. With reduced motion, its best frame.
 * It is twice as wide as it is high, and is decoration: the ware's description belongs beside it.
 */
export function Demo({ ware, className }: DemoProps) {
  const film = useFilm(
    ware,
    useGame(({ view }) => view?.setup.rules ?? NEWEST_RULES),
  );
  const isStill = useGame(({ settings }) => isMotionReduced(settings));
  const tints = useGame(({ settings }) => TINT_COLORS[settings.palette]);
  const wording = useGame((game) => game.wording);
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = useWidth(canvas);
  const [dice, setDice] = useState<DieFace[]>([]);

  useEffect(() => {
    const pen = film && canvas.current && width > 0 && Pen.over(canvas.current, width, tints);
    if (!pen) return;
    const show = (index: number): void => {
      paintFrame(pen, film, index, ware);
      setDice((shown) => film.frames[index]?.dice ?? shown);
    };
    show(isStill ? film.still : 0);
    if (!isStill) return followClock((frames) => show(frames % film.frames.length));
    // Its captions may have had to wait for their font.
    const showAgain = (): void => show(film.still);
    document.fonts.addEventListener('loadingdone', showAgain);
    return () => document.fonts.removeEventListener('loadingdone', showAgain);
  }, [film, ware, width, tints, isStill, wording]);

  return (
    <div aria-hidden className={classes(styles.demo, className)}>
      <canvas ref={canvas} />
      <div className={styles.dice}>
        {dice.map((face, index) => (
          <DieFaceIcon key={index} kind="black" face={face} />
        ))}
      </div>
    </div>
  );
}
