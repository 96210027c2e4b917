import { actingTank, sideOf } from '@renderer/game/sides';
import { hullCentre, TANK } from '@shared/content/field';
import { clamp, type Point } from '@shared/math';
import type { TankView } from '@shared/view';
import { TONGUE } from '../effects/art';
import type { Effects } from '../effects/effects';
import { smoke, sparks } from '../effects/shapes';
import type { BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER, INK, WHITE } from '../paint/color';
import { approach, arch, happens, pulse } from '../paint/curves';
import { CHEVRON } from '../paint/stencils';
import {
  DECOY,
  DECOY_COLOR,
  LIVERIES,
  liveryOf,
  PARACHUTE,
  SCARS,
  SHIELD,
  treadsAt,
  type Livery,
} from './art';
import { CONDITION_LOOKS } from './conditions';
import { drawTank, facingOf, type Pose } from './pose';
import { tiltOn } from './tilt';

export const SHIELD_COLOR = '#7dd3ff';
export const LEAP_SECONDS = 0.7;
const LEAP_HEIGHT = 110;

/** A tank as it is shown, which eases after the tank as it is. */
export interface Figure extends Pose {
  /** These run from 1 down to 0. */
  struck: number;
  unformed: number;
  /** The health bar's pale tail, which shows what has just been lost. */
  lagHealth: number;
  shield: number;
  /** While it flies on Jump Jets. `share` runs from 0 to 1. */
  leap: { from: Point; share: number } | null;
}

/** Shares of full health below which the damage shows. */
const WEAR = { dented: 0.66, torn: 0.33 };
const BAR = { width: 56, height: 5, rise: 70 };

export class Tanks {
  private readonly figures: Figure[] = [];

  positionOf(id: number): Point | undefined {
    return this.figures[id];
  }

  recoil(id: number): void {
    this.jolt(id, { recoil: 1 });
  }

  strike(id: number): void {
    this.jolt(id, { struck: 1 });
  }

  /** It fades in where it now is, instead of sliding there. */
  materialise(id: number): void {
    this.jolt(id, { unformed: 1 });
  }

  /** It flies from there to where it now is. */
  leap(id: number, from: Point): void {
    this.jolt(id, { leap: { from, share: 0 } });
  }

  /**
   * `playerAngle` is the aim in progress, or null when the player's turret should show the rules' own.
   * `drawOther` is offered each body first, and says whether it has drawn it.
   */
  draw(
    brush: Brush,
    frame: BattleFrame,
    playerAngle: number | null,
    effects: Effects,
    drawOther: (id: number, figure: Figure) => boolean | undefined,
  ): void {
    // Restoring the Firing Range takes its decoys away.
    this.figures.splice(frame.battle.tanks.length);
    frame.battle.tanks.forEach((tank, id) => {
      const figure = this.follow(id, tank, frame);
      if (drawOther(id, figure)) return;
      const side = sideOf(frame.view, id);
      if (side === 'player' && playerAngle !== null) figure.angle = playerAngle;
      const livery = liveryOf(frame.view, id, frame.look);
      if (!tank.vital) {
        if (tank.health > 0) drawDecoy(brush, frame, figure, livery);
        return;
      }
      if (tank.health <= 0) {
        drawWreck(brush, frame, figure, effects);
        return;
      }
      drawLiving(brush, frame, tank, figure, livery, effects);
      for (const condition of tank.conditions) {
        const { draw, color } = CONDITION_LOOKS[condition];
        draw(brush, hullCentre(figure), color, frame.drift);
      }
      // In a match the bar is part of the tank's name, and the turn has a light of its own.
      if (frame.view.match) return;
      drawHealth(brush, tank, figure, LIVERIES[livery].trim);
      const isActive = frame.view.phase.kind !== 'shot' && actingTank(frame.view) === id;
      const marker = { x: figure.x, y: figure.y - BAR.rise - 18 - pulse(frame.drift, 1) * 6 };
      if (isActive) brush.stamp(CHEVRON, LIVERIES[livery].trim, marker);
    });
  }

  private jolt(id: number, change: Partial<Figure>): void {
    const figure = this.figures[id];
    if (figure) Object.assign(figure, change);
  }

  private follow(id: number, tank: TankView, { battle, dt }: BattleFrame): Figure {
    const tilt = tank.parachuting ? 0 : tiltOn(battle.terrain.surface, tank);
    const { x, y, health } = tank;
    const shield = tank.shield > 0 ? 1 : 0;
    const figure = (this.figures[id] ??= {
      x,
      y,
      tilt,
      shield,
      angle: tank.aim.angle,
      recoil: 0,
      struck: 0,
      unformed: 0,
      lagHealth: health,
      leap: null,
    });
    if (figure.unformed === 1) Object.assign(figure, { x, y, tilt });
    figure.x = approach(figure.x, x, dt, 0.06);
    figure.y = approach(figure.y, y, dt, 0.035);
    if (figure.leap) {
      const share = Math.min(1, (figure.leap.share += dt / LEAP_SECONDS));
      Object.assign(figure, arch(figure.leap.from, tank, LEAP_HEIGHT, share));
      if (share === 1) figure.leap = null;
    }
    figure.tilt = approach(figure.tilt, tilt, dt, 0.09);
    figure.angle = approach(figure.angle, tank.aim.angle, dt, 0.09);
    figure.shield = approach(figure.shield, shield, dt, 0.1);
    figure.recoil = approach(figure.recoil, 0, dt, 0.16);
    figure.struck = approach(figure.struck, 0, dt, 0.14);
    figure.unformed = approach(figure.unformed, 0, dt, 0.25);
    figure.lagHealth = Math.max(health, figure.lagHealth - dt * 45);
    return figure;
  }
}

function drawLiving(
  brush: Brush,
  frame: BattleFrame,
  tank: TankView,
  figure: Figure,
  livery: Livery,
  effects: Effects,
): void {
  const { dt, drift, look } = frame;
  const centre = hullCentre(figure);
  const health = tank.health / tank.maxHealth;
  if (tank.parachuting) brush.stamp(PARACHUTE, livery, centre, 1, Math.sin(drift * 3) * 0.14);
  if (figure.leap)
    for (const side of [-16, 16])
      brush.stamp(
        TONGUE,
        'fire',
        { x: figure.x + side, y: figure.y },
        1,
        Math.PI,
        0.7,
        0.8 + pulse(drift, 0.12) * 0.3,
      );
  const { at, tilt } = drawTank(brush, figure, livery, 1 - figure.unformed);
  if (health < WEAR.dented) {
    brush.stamp(SCARS, health < WEAR.torn ? 'torn' : 'dented', at, 1 - figure.unformed, tilt);
    if (!look.calm && happens(health < WEAR.torn ? 9 : 3, dt))
      smoke(effects, { x: at.x + 12, y: at.y }, 6, 1);
  }
  if (health < WEAR.torn) {
    brush.stamp(TONGUE, 'fire', { x: at.x - 15, y: at.y + 6 }, 0.9, 0, 0.4, 0.3 + pulse(drift, 0.23) * 0.12);
    if (!look.calm && happens(1.5, dt)) sparks(effects, at, 160, WHITE, 3);
  }
  if (look.flashes && figure.struck > 0.02) drawTank(brush, figure, 'struck', figure.struck);
  brush.stamp(
    SHIELD,
    SHIELD_COLOR,
    centre,
    figure.shield * (0.75 + pulse(drift, 2) * 0.25),
    0,
    0.7 + figure.shield * 0.3,
  );
}

function drawDecoy(brush: Brush, { drift }: BattleFrame, figure: Figure, livery: Livery): void {
  const pivot = { x: figure.x, y: figure.y - TANK.pivotHeight - 1 };
  brush.glow(DECOY_COLOR, hullCentre(figure), 60, 0.4);
  brush.stamp(treadsAt(figure.x), livery, pivot, 1, figure.tilt);
  brush.stamp(DECOY, DECOY_COLOR, pivot, 1, figure.tilt + Math.sin(drift * 2.4) * 0.06, facingOf(figure), 1);
}

function drawWreck(brush: Brush, { dt, drift, look }: BattleFrame, figure: Figure, effects: Effects): void {
  const drooping = { ...figure, angle: figure.angle > 90 ? 196 : -16, y: figure.y + 3 };
  const { at, tilt } = drawTank(brush, drooping, 'wreck');
  brush.stamp(SCARS, 'torn', at, 1, tilt);
  brush.glow(DANGER, at, 60, 0.5);
  for (const side of [-13, 2, 14])
    brush.stamp(
      TONGUE,
      'fire',
      { x: at.x + side, y: at.y + 6 },
      0.9,
      0,
      0.6,
      0.45 + pulse(drift + side / 17, 0.3) * 0.25,
    );
  if (!look.calm && happens(9, dt)) smoke(effects, { x: at.x, y: at.y - 18 }, 10, 1);
}

function drawHealth(
  brush: Brush,
  { health, maxHealth, shield }: TankView,
  figure: Figure,
  color: string,
): void {
  const [left, top] = [figure.x - TANK.halfWidth, figure.y - BAR.rise];
  const widthOf = (points: number): number => clamp(points / maxHealth, 0, 1) * BAR.width;
  brush.box(INK, [left - 1.5, top - 1.5, BAR.width + 3, BAR.height + 3], 0.85);
  brush.box(color, [left, top, BAR.width, BAR.height], 0.2);
  brush.box(WHITE, [left, top, widthOf(figure.lagHealth), BAR.height]);
  brush.box(color, [left, top, widthOf(health), BAR.height]);
  brush.box(SHIELD_COLOR, [left, top - 5.5, widthOf(shield), 3]);
}
