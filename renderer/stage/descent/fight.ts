import { hullCentre } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { t } from '@shared/messages';
import type { BattleView, RunView } from '@shared/view';
import type { Vista } from '../backdrop/vista';
import { debris, DUST, pillar, shards, shockRing, smoke } from '../effects/shapes';
import type { BattleFrame } from '../frame';
import type { Land } from '../land';
import type { Brush } from '../paint/brush';
import { mix, WHITE } from '../paint/color';
import { above, type Cast, type Moment, type Reactions } from '../reactions/moment';
import type { Staging } from '../staging';
import type { Figure } from '../tanks/tanks';
import { HOT } from './art/drawing';
import { CHEERS } from './cheers';
import { showDeed } from './deeds';
import { drawMods } from './mods';
import { drawPlans } from './signs/plans';
import { drawRift } from './signs/rift';
import { Spectacle } from './spectacle';
import { Troupe } from './troupe';
import { scatter } from './wrecks';

/** The sun sinks into the sky's colours, so that a boss is the brightest thing there is. */
function atDusk(land: Land): Land {
  const { sunMiddle, sunBottom, sky } = land.palette;
  const sun = {
    sunTop: mix(sunMiddle, sunBottom, 0.35),
    sunMiddle: mix(sunBottom, sky, 0.15),
    sunBottom: mix(sunBottom, sky, 0.5),
  };
  return { ...land, palette: { ...land.palette, ...sun } };
}

/** What the Descent adds to a battle's picture. */
export class Fight implements Staging {
  readonly land: Land;
  readonly vista: Vista;
  readonly ornament = drawMods;
  private readonly spectacle: Spectacle | null;
  private readonly troupe: Troupe;

  constructor(land: Land, vista: Vista, { phase }: RunView, { boss, tanks }: BattleView) {
    this.land = boss ? atDusk(land) : land;
    // Far tentacles would be taken for the Sleeper's own.
    this.vista = { ...vista, isSunless: boss?.id === 'eye', isBare: boss?.id === 'sleeper' };
    this.spectacle = boss ? new Spectacle(boss, vista, phase.kind === 'opening') : null;
    this.troupe = new Troupe(tanks.length, this.spectacle);
  }

  drawBehind(brush: Brush, frame: BattleFrame, { effects }: Cast): void {
    const lead = this.troupe.actors.get(frame.battle.boss?.hearts[0] ?? -1);
    this.spectacle?.drawBackcloth(brush, frame, lead, effects);
    this.troupe.drawSunken(brush);
  }

  drawBody(brush: Brush, frame: BattleFrame, { effects }: Cast, id: number, figure: Figure): boolean {
    return this.troupe.draw(brush, frame, id, figure, effects);
  }

  drawSigns(brush: Brush, frame: BattleFrame): void {
    const { phase } = frame.view;
    if (phase.kind === 'opening' || phase.kind === 'finale') return;
    drawRift(brush, frame);
    for (const [id, actor] of this.troupe.actors) {
      const tank = frame.battle.tanks[id];
      if (tank && tank.health > 0) drawPlans({ brush, frame, tank, actor });
    }
  }

  readonly react = (event: GameEvent, moment: Moment): boolean => {
    if (event.type === 'tankDestroyed') return this.destroy(event.tank, moment);
    (this.reactions[event.type] as ((event: GameEvent, moment: Moment) => void) | undefined)?.(event, moment);
    return false;
  };

  private readonly reactions: Reactions = {
    ...CHEERS,
    deedDone: ({ tank: id, deed, at }, moment) => {
      const [actor, tank] = [this.troupe.actors.get(id), moment.battle.tanks[id]];
      if (!actor || !tank || deed.kind === 'wait') return;
      actor.effort = 1;
      showDeed(deed, { ...moment, at, hull: hullCentre({ ...tank, ...at }), color: actor.model.color });
    },
    deedFoiled: ({ tank, deed, at }, { effects, label }) => {
      const place = 'at' in deed ? deed.at : 'to' in deed ? deed.to : at;
      shockRing(effects, place, 90, WHITE, { sides: 8, dash: 0.5 });
      shards(effects, place, 320, WHITE, 12);
      label({ at: above(at), color: HOT, caption: t('stage.labels.foiled'), tally: `foiled ${tank}` });
    },
    poseChanged: ({ pose, at }, { effects, rubble }) => {
      if (pose === 'fled') smoke(effects, at, 12, 5, DUST);
      if (pose !== 'stranded') return;
      debris(effects, at, 420, rubble, 16);
      effects.camera.shake(9);
    },
    stageBegan: (_, { effects, battle }) => {
      this.spectacle?.transform(effects, battle);
    },
    aimSettled: ({ met }, { effects, battle }) => {
      const beacon = battle.aim?.id === 'beacon' ? battle.tanks[battle.aim.tank] : undefined;
      if (met && beacon) pillar(effects, beacon, 700, 60, HOT);
    },
  };

  /** Returns whether the boss's death has taken the place of the usual explosion. */
  private destroy(id: number, { effects, battle }: Moment): boolean {
    const [actor, tank] = [this.troupe.actors.get(id), battle.tanks[id]];
    if (!actor || !tank) return false;
    const isFinal = battle.boss?.health === 0;
    if (isFinal) this.spectacle?.slay(effects, actor, tank, battle.boss?.hearts.includes(id) ?? false);
    else scatter(effects, actor, 340);
    return isFinal;
  }
}
