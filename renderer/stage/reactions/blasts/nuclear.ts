import { EXPLOSION_COLORS } from '@renderer/theme/cosmetics';
import { FIELD_HEIGHT } from '@shared/content/field';
import { mushroomCloud } from '../../effects/mushroom';
import { shockRing } from '../../effects/shapes';
import { explosion, type Recipe, type Recipes } from './recipe';

const nuclear = (height: number, glare: number): Recipe =>
  explosion((effects, { at, radius, flame }, color) => {
    effects.flash(at, EXPLOSION_COLORS[flame].core, glare);
    effects.camera.shake(radius * 0.1);
    shockRing(effects, at, radius * 5, color, { squash: 0.14 });
    effects.after(0.3, () => {
      // It stands on the floor of its crater.
      mushroomCloud(
        effects,
        { x: at.x, y: Math.min(FIELD_HEIGHT, at.y + radius * 0.8) },
        radius * height,
        flame,
      );
      shockRing(effects, at, radius * 3, EXPLOSION_COLORS[flame].edge);
    });
  });

export const NUCLEAR_BLASTS = {
  'mini-nuke': nuclear(2.9, 0.5),
  nuke: nuclear(2.6, 1.1),
} satisfies Recipes;
