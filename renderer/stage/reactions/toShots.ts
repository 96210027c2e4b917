import { hullCentre } from '@shared/content/field';
import { distance, lerp, type Point } from '@shared/math';
import { t } from '@shared/messages';
import {
  burst,
  debris,
  DUST,
  embers,
  glint,
  implosion,
  muzzleFlash,
  pillar,
  polar,
  shards,
  shockRing,
  sparks,
} from '../effects/shapes';
import { DANGER, WHITE } from '../paint/color';
import { easeOut, ramp } from '../paint/curves';
import { SHELL_LOOKS } from '../shells/looks';
import { CONDITION_LOOKS } from '../tanks/conditions';
import { detonate } from './blasts';
import { above, type Reactions } from './moment';

const SPECTRUM = ['#ff3d6e', '#ffd23d', '#3dffb0', '#4d8bff'];

export const TO_SHOTS: Reactions = {
  fired: ({ tank, weapon, angle, tint, successes, at }, { effects, tanks }) => {
    const force = 1 + successes * 0.18;
    tanks.recoil(tank);
    muzzleFlash(
      effects,
      at,
      (-angle * Math.PI) / 180,
      tint ? effects.look.tints[tint] : SHELL_LOOKS[weapon].color,
      force,
    );
    effects.camera.shake(2 * force);
  },
  nukeAimed: ({ at }, { effects }) => {
    implosion(effects, at, 320, DANGER);
    pillar(effects, at, at.y, 14, DANGER);
  },
  split: ({ weapon, at }, { effects }) => {
    glint(effects, at, 54, SHELL_LOOKS[weapon].color);
    shockRing(effects, at, 44, SHELL_LOOKS[weapon].color);
  },
  touchedDown: ({ weapon, at }, { effects, rubble }) => {
    sparks(effects, at, 260, SHELL_LOOKS[weapon].color, 8);
    debris(effects, at, 220, rubble, 5);
  },
  shellLost: ({ at }, { label }) => {
    label({
      at: { x: at.x, y: Math.max(at.y, 260) },
      color: DUST,
      caption: t('stage.labels.lost'),
      tally: 'lost',
    });
  },
  blast: ({ weapon, hazard, owner, tint, at, radius, reach }, { effects, rubble, view }) => {
    const flame = owner === view.player.tank && !hazard ? effects.look.loadout.explosion : 'fire';
    const color = tint && effects.look.tints[tint];
    detonate(effects, hazard ?? weapon, { at, radius, reach, rubble, flame, tint: color });
    if (color) embers(effects, at, radius * 0.6, color, 4);
  },
  beamed: ({ from, to }, { effects }) => {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    effects.play(0.75, (brush, share) => {
      brush.line(WHITE, from, to, 16 * (1 - ramp(share, 0, 0.6)), 1);
      SPECTRUM.forEach((color, band) => {
        const fan = (band - 1.5) * (8 + easeOut(share) * 18);
        brush.line(
          color,
          from,
          { x: to.x - Math.sin(heading) * fan, y: to.y + Math.cos(heading) * fan },
          4,
          1 - share,
        );
      });
    });
    for (let step = 1; step <= 10; step++)
      shards(effects, { x: lerp(from.x, to.x, step / 10), y: lerp(from.y, to.y, step / 10) }, 120, WHITE, 2);
    effects.camera.shake(6);
  },
  shellStopped: ({ tank, by, at }, { effects, battle, label }) => {
    const guard = battle.tanks[tank];
    if (!guard) return;
    const [hull, { color }] = [hullCentre(guard), CONDITION_LOOKS[by]];
    const bearing = Math.atan2(at.y - hull.y, at.x - hull.x);
    effects.play(0.5, (brush, share) => {
      const plate = (along: number): Point => polar(hull, bearing + (along - 0.5) * 1.6, distance(hull, at));
      if (by === 'defended') brush.line(color, hull, at, 6 * (1 - share));
      else brush.curve(color, plate, 6, 9 * (1 - share));
    });
    if (by === 'defended') burst(effects, at, 44, color);
    glint(effects, at, 60, color);
    sparks(effects, at, 380, color, 14);
    label({ at: above(guard), color, caption: t(`stage.labels.${by}`), tally: `${by} ${tank}` });
  },
};
