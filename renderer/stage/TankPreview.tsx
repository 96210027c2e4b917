import { CROSSHAIR_COLORS } from '@renderer/theme/cosmetics';
import { t } from '@shared/messages';
import type { Loadout } from '@shared/progress';
import { useEffect, useRef, type ReactElement } from 'react';
import { FIREBALL } from './effects/art';
import { fade, INK, WHITE } from './paint/color';
import { circle, falloff, fill, haze, neon, penOf, spread, vertical, type Pen } from './paint/pen';
import type { Stencil } from './paint/stencils';
import { BARREL, CROSSHAIR, HULL, treadsAt } from './tanks/art';

const [WIDTH, HEIGHT] = [240, 135];
const DENSITY = 5;
const GROUND = 'M-5 104H150A30 24 0 0 0 210 104H245V140H-5Z';

type Outfit = Pick<Loadout, 'skin' | 'explosion' | 'crosshair'>;

function paintPreview(pen: Pen, { skin, explosion, crosshair }: Outfit): void {
  const place = <Variant extends string>(
    art: Stencil<Variant>,
    variant: Variant,
    x: number,
    y: number,
    turn = 0,
  ): void => {
    pen.save();
    pen.translate(x, y);
    pen.rotate(turn);
    art.paint(pen, variant);
    pen.restore();
  };
  pen.reset();
  pen.scale(DENSITY, DENSITY);
  fill(pen, `M0 0H${WIDTH}V${HEIGHT}H0Z`, vertical(pen, 0, HEIGHT, spread(INK, '#24094d', '#6e1670')));
  haze(pen, { x: 120, y: 108 }, 190, 70, falloff('#ff5e9e', 0.6));
  fill(pen, GROUND, '#12062b');
  neon(pen, GROUND, '#ff3fd0', 1.4);
  for (let step = 0; step < 6; step++)
    fill(pen, circle(82 + step * 8, 55 - step * 6.5 + step * step * 0.35, 1.2), fade(WHITE, 0.8));
  place(CROSSHAIR, CROSSHAIR_COLORS[crosshair], 138, 27);
  place(BARREL, skin, 52, 81, -0.72);
  place(treadsAt(0), skin, 52, 81);
  place(HULL, skin, 52, 81);
  pen.scale(0.5, 0.5);
  place(FIREBALL, explosion, 360, 184);
}

/** A tank, its crosshair and its explosion, as the stage draws them. Fills its parent's width, at 16:9. */
export function TankPreview({ loadout: { skin, explosion, crosshair } }: { loadout: Outfit }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) paintPreview(penOf(canvas.current), { skin, explosion, crosshair });
  }, [skin, explosion, crosshair]);
  return (
    <canvas
      ref={canvas}
      width={WIDTH * DENSITY}
      height={HEIGHT * DENSITY}
      style={{ display: 'block', width: '100%' }}
      role="img"
      aria-label={t('stage.preview', { skin, explosion, crosshair })}
    />
  );
}
