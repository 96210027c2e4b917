import { actingTank } from '@renderer/game/sides';
import { hullCentre, sizeOf } from '@shared/content/field';
import type { TankView } from '@shared/view';
import type { Effects } from '../effects/effects';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { between, pulse } from '../paint/curves';
import { CHEVRON } from '../paint/stencils';
import { PARACHUTE } from '../tanks/art';
import { CONDITION_LOOKS } from '../tanks/conditions';
import type { Figure } from '../tanks/tanks';
import { Actor } from './actor';
import { stampPieces } from './art/stamp';
import { drawGauge, drawWard } from './gauges';
import type { Spectacle } from './spectacle';
import { drawWounds, drawWreck } from './wrecks';

const SUBMERGED_ALPHA = 0.6;
const SHUDDER = 4;

/** Every body in a fight that is not an ordinary tank. */
export class Troupe {
  readonly actors = new Map<number, Actor>();

  /** Any body after the first `founders` has been born in the fight. */
  constructor(
    private readonly founders: number,
    private readonly spectacle: Spectacle | null,
  ) {}

  /** Whoever is coming out of the ground, or going into it. */
  drawSunken(brush: Brush): void {
    for (const { isSunk, pieces, placing, goneFor } of this.actors.values())
      if (isSunk && goneFor === 0) stampPieces(brush, pieces, placing);
  }

  /** Returns whether this body is one of them. */
  draw(brush: Brush, frame: BattleFrame, id: number, figure: Figure, effects: Effects): boolean {
    const { battle, view } = frame;
    const tank = battle.tanks[id];
    if (!tank?.form) return false;
    const actor = this.actors.get(id) ?? new Actor(id, tank.form, tank, id >= this.founders);
    this.actors.set(id, actor);
    actor.follow(tank, figure, frame, battle.tanks[view.player.tank] ?? tank);
    const isEntering = this.spectacle?.usher(actor, tank) ?? false;

    const hasFled = tank.foe?.pose === 'fled';
    if (actor.goneFor > 0 && !hasFled) {
      drawWreck(brush, frame, actor, tank, effects);
      return true;
    }
    actor.pieces = actor.model.puppet(actor.mood);
    if (!actor.isSunk) drawBody(brush, frame, actor, tank, figure);
    if (actor.isSunk || isEntering || tank.health <= 0) return true;

    drawWounds(brush, frame, actor, tank, effects);
    drawWard(brush, frame, tank, figure, actor.placing);
    for (const condition of tank.conditions) {
      const { draw, color } = CONDITION_LOOKS[condition];
      draw(brush, hullCentre({ ...tank, ...actor.placing }), color, frame.drift);
    }
    const bar = drawGauge(brush, frame, tank, figure, actor.placing, actor.model.color);
    if (view.phase.kind !== 'shot' && actingTank(view) === id && bar.y < tank.y)
      brush.stamp(CHEVRON, actor.model.color, { x: bar.x, y: bar.y - 20 - pulse(frame.drift, 1) * 6 });
    return true;
  }
}

function drawBody(
  brush: Brush,
  { look, drift }: BattleFrame,
  actor: Actor,
  tank: TankView,
  { struck }: Figure,
): void {
  const { model, pieces, mood, throes } = actor;
  const shudder = throes > 0 && !look.calm ? between(-SHUDDER, SHUDDER) : 0;
  const alpha = (actor.placing.alpha ?? 1) * (mood.pose === 'submerged' ? SUBMERGED_ALPHA : 1);
  const placing = { ...actor.placing, x: actor.placing.x + shudder, alpha };
  const centre = hullCentre({ ...tank, ...placing });
  if (tank.parachuting) brush.stamp(PARACHUTE, 'enemy', centre, 1, Math.sin(drift * 3) * 0.14);
  if (tank.frame?.stance !== 'mounted' && !model.isFixed)
    brush.glow(model.color, centre, Math.min(110, sizeOf(tank).halfWidth + 46), alpha * 0.4, 0.7);
  stampPieces(brush, pieces, placing);
  // In its throes it whitens steadily, and never flickers.
  const glare = throes > 0 ? Math.max(0, 0.9 - throes) : struck;
  if (look.flashes && glare > 0.04)
    stampPieces(brush, pieces, { ...placing, alpha: glare, finish: 'struck' });
}
