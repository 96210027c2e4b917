import { useAim } from '@renderer/game/aim';
import { sideOf } from '@renderer/game/sides';
import { callsignOf } from '@shared/content/callsigns';
import { FIELD_HEIGHT } from '@shared/content/field';
import type { GameEvent } from '@shared/events';
import { clamp, type Point } from '@shared/math';
import type { BattleView, RunView } from '@shared/view';
import { Container } from 'pixi.js';
import { Backdrop } from './backdrop/backdrop';
import { homeOf } from './backdrop/home';
import { BATTLE_VISTA } from './backdrop/vista';
import type { Breadth } from './breadth';
import { Cracks } from './cracks/cracks';
import { sealableBy } from './cracks/sealable';
import { drawWhisper } from './cracks/whisper';
import { Effects } from './effects/effects';
import type { Labels } from './effects/labels';
import { FieldObjects } from './field/objects';
import { Forecast } from './field/weather';
import { isPlayersTurn, type BattleFrame, type Frame, type Look } from './frame';
import { Ground } from './ground/ground';
import { Heat } from './ground/heat';
import { Walls } from './ground/walls';
import { Brush } from './paint/brush';
import { WHITE } from './paint/color';
import type { Cast } from './reactions/moment';
import { react } from './reactions/reactions';
import { emote } from './reactions/toTanks';
import type { Scene } from './scene';
import { Playhead } from './shells/playhead';
import { Shells } from './shells/shells';
import type { Staging } from './staging';
import { drawArc, drawNukeRings, drawTrails } from './tanks/sights';
import { Tanks } from './tanks/tanks';

/** Effects follow the speed of the rules, within what the eye can read. */
const EFFECT_PACE = { slowest: 0.5, fastest: 3 };
/** A measured pace this near the expected one is only noise. */
const PACE_NOISE = 1.3;

/** In seconds, so that a drummed key cannot pile up clouds. */
const EMOTE_EVERY = 1.5;
const BUSY_PARTICLES = 110;

const seconds = (): number => performance.now() / 1000;

/** One round. It can be built from any view of that round. */
export class BattleScene implements Scene {
  readonly container = new Container();
  private readonly backdrop: Backdrop;
  private readonly ground: Ground;
  private readonly heat: Heat;
  private readonly walls: Walls;
  private readonly backBrush: Brush;
  private readonly brush: Brush;
  private readonly cast: Cast;
  private readonly objects = new FieldObjects();
  private readonly forecast: Forecast;
  private readonly shells: Shells;
  private readonly playhead = new Playhead();
  private time = 0;
  private nextEmoteAt = 0;

  constructor(
    breadth: Breadth,
    look: Look,
    labels: Pick<Labels, 'show'>,
    private view: RunView,
    private battle: BattleView,
    private readonly staging: Staging = { land: homeOf(callsignOf(view.round)), vista: BATTLE_VISTA },
  ) {
    const { scale } = breadth;
    const { number } = view.round;
    const { land, vista } = staging;
    const effects = new Effects(look);
    this.backdrop = new Backdrop(breadth, vista, land, number);
    this.ground = new Ground(breadth, land, number, 'bedrock');
    this.heat = new Heat(scale);
    this.walls = new Walls(breadth, land);
    this.forecast = new Forecast(breadth.wing);
    this.shells = new Shells(staging.ornament);
    this.backBrush = new Brush(breadth);
    this.brush = new Brush(breadth);
    this.cast = {
      effects,
      tanks: new Tanks(),
      cracks: new Cracks(scale, FIELD_HEIGHT),
      rubble: land.palette.rim,
      label: (label) => {
        labels.show(label, effects.look.calm);
      },
    };
    this.container.addChild(
      this.backdrop.container,
      this.backBrush.container,
      this.ground.sprite,
      this.heat.sprite,
      this.cast.cracks.sprite,
      this.walls.container,
      this.brush.container,
    );
    this.observe(view);
  }

  observe(view: RunView, now = seconds()): void {
    this.view = view;
    this.battle = view.battle ?? this.battle;
    this.playhead.observe(view.tick, now);
    this.shells.observe(this.battle.shells, view.tick, this.battle.objects);
  }

  react(event: GameEvent, view: RunView, before: RunView): void {
    react(this.cast, event, view, before, this.staging.react);
  }

  emote(): void {
    if (this.time < this.nextEmoteAt) return;
    this.nextEmoteAt = this.time + EMOTE_EVERY;
    emote(this.cast.effects, this.battle.tanks[this.view.player.tank]);
  }

  draw(outer: Frame): Point {
    const { view, battle, brush, shells, playhead, staging, cast } = this;
    const { effects, tanks, cracks } = cast;
    const { look, now } = outer;
    const measured = playhead.pace(now, look.speed);
    const pace = clamp(
      measured > look.speed * PACE_NOISE ? measured : look.speed,
      EFFECT_PACE.slowest,
      EFFECT_PACE.fastest,
    );
    const { dt, offset } = effects.camera.advance(outer.dt * pace, look);
    const frame: BattleFrame = { ...outer, dt, time: (this.time += dt), view, battle };

    const aim = isPlayersTurn(view) && !look.isReplay ? useAim.getState() : null;
    const sealable = aim && sealableBy(aim, view);
    staging.drawBehind?.(this.backBrush, frame, cast);
    this.backBrush.finish();
    this.ground.draw(battle.terrain, outer);
    this.heat.draw(frame, effects);
    this.walls.draw(frame);
    drawTrails(brush, frame);
    cracks.draw(brush, frame, battle, sealable);
    drawNukeRings(brush, frame);
    this.objects.draw(brush, frame);
    tanks.draw(brush, frame, aim?.angle ?? null, effects, (id, figure) =>
      staging.drawBody?.(brush, frame, cast, id, figure),
    );
    staging.drawSigns?.(brush, frame, cast);
    this.forecast.draw(brush, frame);
    const player = tanks.positionOf(view.player.tank) ?? BATTLE_VISTA.sun;
    drawWhisper(brush, frame, player);
    if (aim)
      drawArc(
        brush,
        frame,
        player,
        aim,
        sealable?.length === 1 && sealable[0] ? look.tints[sealable[0]] : WHITE,
      );
    effects.draw(brush, frame, { wind: battle.wind, surface: battle.terrain.surface });
    shells.draw(brush, frame, playhead.advance(now, look.speed), effects, (tank) =>
      view.match ? 'ally' : sideOf(view, tank),
    );
    brush.finish();

    this.backdrop.draw(outer, {
      madness: view.player.madness,
      wind: battle.wind,
      focus: shells.leader ?? player,
      isUpstaged: effects.particles.count > BUSY_PARTICLES || battle.terrain.fallen > 0,
    });
    return offset;
  }

  destroy(): void {
    const { backdrop, backBrush, ground, heat, walls, cast, brush } = this;
    for (const part of [backdrop, backBrush, ground, heat, walls, cast.cracks, brush]) part.destroy();
    this.container.destroy();
  }
}
