// The ground, the walls, the weather and what lies on the field.
import { FIELD_HEIGHT, FIELD_WIDTH, hullCentre } from '@shared/content/field';
import { OBJECT_RADIUS } from '@shared/content/objects';
import { lerp, type Point } from '@shared/math';
import { t } from '@shared/messages';
import type { BattleView } from '@shared/view';
import { wareName } from '@shared/words/wares';
import {
  debris,
  DUST,
  embers,
  FLAT,
  glint,
  implosion,
  rays,
  shards,
  shockRing,
  smoke,
  sparks,
  stream,
} from '../effects/shapes';
import { CRATE_COLOR, PORTAL_COLOR, WELL_COLOR } from '../field/art';
import { TIDE_COLOR } from '../field/weather';
import { WALL_COLORS } from '../ground/walls';
import { DANGER } from '../paint/color';
import { between, linger, TURN } from '../paint/curves';
import { SHELL_LOOKS } from '../shells/looks';
import type { Reactions } from './moment';

const DUST_PUFFS = 10;

export const TO_FIELD: Reactions = {
  dirtLanded: ({ volume }, { effects, battle, before }) => {
    const columns = Object.keys(before.terrain.slabs).map(Number);
    for (let puff = 0; puff < Math.min(DUST_PUFFS, columns.length / 12); puff++) {
      const x = columns[Math.floor(between(0, columns.length))] ?? 0;
      smoke(effects, { x, y: battle.terrain.surface[x] ?? FIELD_HEIGHT }, 12, 1, DUST);
    }
    effects.camera.shake(Math.min(6, Math.sqrt(volume) / 30));
  },
  groundMoved: ({ from, to }, { effects, battle, before, rubble }) => {
    const along = (share: number, { terrain }: BattleView): Point => {
      const x = Math.min(FIELD_WIDTH - 1, Math.round(lerp(from, to, share)));
      return { x, y: terrain.surface[x] ?? FIELD_HEIGHT };
    };
    // The rules move it at once, so a ghost of the old skyline shows the way that it went.
    effects.play(0.8, (brush, share) => {
      const ghost = (place: number): Point => {
        const { x, y } = along(place, before);
        return { x, y: lerp(y, along(place, battle).y, share * share) };
      };
      brush.curve(rubble, ghost, 24, 3, linger(share));
    });
    for (let puff = 0; puff < DUST_PUFFS; puff++)
      smoke(effects, along(puff / (DUST_PUFFS - 1), battle), 14, 1, DUST);
  },
  wallTouched: ({ at }, { effects, view }) => {
    const { walls } = view.round;
    const isRoof = at.x > 0 && at.x < FIELD_WIDTH;
    for (const x of walls === 'wrap' ? [0, FIELD_WIDTH] : [at.x]) {
      shockRing(effects, { x, y: at.y }, isRoof ? 90 : 30, WALL_COLORS[walls], { squash: isRoof ? 0.33 : 3 });
      sparks(effects, { x, y: at.y }, walls === 'spring' ? 620 : 300, WALL_COLORS[walls], 8);
    }
  },
  portalPassed: ({ from, to }, { effects }) => {
    implosion(effects, from, 70, PORTAL_COLOR);
    shockRing(effects, to, 80, PORTAL_COLOR);
    glint(effects, to, 56, PORTAL_COLOR);
    effects.play(0.4, (brush, share) => {
      brush.line(PORTAL_COLOR, from, to, 1.5, 0.6 * (1 - share));
    });
  },
  shellTinted: ({ tint, at }, { effects, label }) => {
    const color = effects.look.tints[tint];
    rays(effects, at, 110, color, 6, TURN / 4);
    shards(effects, at, 260, color, 10);
    label({ at: { x: at.x, y: at.y - 44 }, color, caption: t(`tints.${tint}`), tally: 'tinted' });
  },
  objectPlaced: ({ object }, { effects, rubble, label }) => {
    if (object.kind === 'well') implosion(effects, object, OBJECT_RADIUS.well, WELL_COLOR);
    if (object.kind !== 'mine') return;
    shockRing(effects, object, object.reach, DANGER, FLAT);
    debris(effects, object, 200, rubble, 6);
    label({ at: { x: object.x, y: object.y - 36 }, color: DANGER, caption: t('stage.labels.armed') });
  },
  crateClaimed: ({ tank, ware, at }, { effects, battle, label }) => {
    const taker = battle.tanks[tank] ?? at;
    shards(effects, at, 320, CRATE_COLOR, 14);
    stream(effects, at, hullCentre(taker), CRATE_COLOR);
    label({ at: { x: at.x, y: at.y - 50 }, color: CRATE_COLOR, amount: 1, caption: wareName(ware) });
  },
  weatherStruck: ({ weather }, { effects, battle, label }) => {
    const caption = t(`stage.labels.${weather}`);
    if (battle.weather?.kind === 'tide') {
      const y = battle.weather.level;
      for (let x = 100; x < FIELD_WIDTH; x += 200) embers(effects, { x, y }, 90, TIDE_COLOR, 5);
      label({ at: { x: FIELD_WIDTH / 2, y: y - 12 }, color: TIDE_COLOR, caption });
    } else {
      effects.flash({ x: FIELD_WIDTH / 2, y: 0 }, SHELL_LOOKS.meteor.color, 0.4);
      label({ at: { x: FIELD_WIDTH / 2, y: 260 }, color: SHELL_LOOKS.meteor.color, caption });
    }
    effects.camera.shake(4);
  },
};
