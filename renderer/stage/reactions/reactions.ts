// The one place where the rules' events become effects.
import { sideOf } from '@renderer/game/sides';
import { FIELD_HEIGHT, FIELD_WIDTH, hullCentre, TANK } from '@shared/content/field';
import type { EventOf, GameEvent } from '@shared/events';
import { lerp, type Point } from '@shared/math';
import type { BattleView, RunView, TankView } from '@shared/view';
import { GLASS } from '../cracks/art';
import type { Cracks } from '../cracks/cracks';
import { nodeOf } from '../cracks/veins';
import { WALL_COLORS } from '../ground/walls';
import { DANGER, ELDRITCH, WHITE } from '../paint/color';
import { between, easeOut, ramp, TURN } from '../paint/curves';
import { SHELL_LOOKS } from '../shells/looks';
import { LIVERIES, liveryOf } from '../tanks/art';
import { SHIELD_COLOR, type Tanks } from '../tanks/tanks';
import { detonate } from './blasts';
import { explode } from './blasts/recipe';
import type { Effects } from '../effects/effects';
import type { Label } from '../effects/labels';
import { mushroomCloud } from '../effects/mushroom';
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
  smoke,
  sparks,
} from '../effects/shapes';

/** The parts of the battlefield that an event can move. */
export interface Cast {
  effects: Effects;
  tanks: Tanks;
  cracks: Cracks;
  label: (label: Label) => void;
  rubble: string;
}

interface Moment extends Cast {
  view: RunView;
  battle: BattleView;
  before: BattleView;
}

type Reactions = { [Type in GameEvent['type']]?: (event: EventOf<Type>, moment: Moment) => void };

const HEAL_COLOR = '#7dff8f';
const HURT_COLORS = { player: DANGER, ally: DANGER, enemy: '#ffd23d' };
const SPECTRUM = ['#ff3d6e', '#ffd23d', '#3dffb0', '#4d8bff'];
const DUST_PUFFS = 10;

const above = ({ x, y }: Point): Point => ({ x, y: y - 84 });

/** The mushroom-cloud emote, for a player who wears it. */
export function emote(effects: Effects, tank: TankView | undefined): void {
  const { emote: worn, explosion } = effects.look.loadout;
  if (tank?.health && worn === 'mushroom-cloud')
    mushroomCloud(effects, { x: tank.x, y: tank.y - 80 }, 95, explosion);
}

const REACTIONS: Reactions = {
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
  drove: ({ tank }, { effects, battle }) => {
    const at = battle.tanks[tank];
    if (at && Math.random() < 0.5) smoke(effects, at, 6, 1, DUST);
  },
  teleported: ({ tank, from, to }, { effects, tanks }) => {
    tanks.materialise(tank);
    implosion(effects, hullCentre(from), 70, SHIELD_COLOR);
    shockRing(effects, to, 90, SHIELD_COLOR, { squash: 0.25 });
    for (const at of [from, to]) {
      pillar(effects, at, 420, 50, SHIELD_COLOR);
      embers(effects, hullCentre(at), TANK.halfWidth, SHIELD_COLOR, 14);
    }
  },
  crackDownUsed: (_, { effects }) => {
    effects.play(0.8, (brush, share) => {
      const y = lerp(FIELD_HEIGHT / 2, FIELD_HEIGHT, easeOut(share));
      brush.line(GLASS, { x: 0, y }, { x: FIELD_WIDTH, y }, 6, Math.sin(share * Math.PI));
    });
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
  wallTouched: ({ at }, { effects, view }) => {
    const { walls } = view.round;
    for (const x of walls === 'wrap' ? [0, FIELD_WIDTH] : [at.x]) {
      shockRing(effects, { x, y: at.y }, 30, WALL_COLORS[walls], { squash: 3 });
      sparks(effects, { x, y: at.y }, 300, WALL_COLORS[walls], 8);
    }
  },
  shellLost: ({ at }, { label }) => {
    label({ at: { x: at.x, y: Math.max(at.y, 260) }, color: DUST, caption: 'lost', tally: 'lost' });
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
  sealed: ({ color, cellIds, at }, { effects, cracks, before, label }) => {
    const tint = effects.look.tints[color];
    const nodes = cellIds.flatMap((id) => (before.cracks[id] ? [nodeOf(before.cracks[id])] : []));
    cracks.seal(cellIds, at);
    pillar(effects, at, at.y - Math.max(at.y + 60, ...nodes.map(({ y }) => y)) * 1.1, 30, tint);
    effects.after(0.75, () => {
      for (const node of nodes.slice(0, 40)) shards(effects, node, 70, GLASS, 2);
    });
    label({ at: { x: at.x, y: at.y + 70 }, color: tint, caption: 'sealed', tally: 'sealed' });
  },
  ruptured: ({ color, at, chained }, { effects, label }) => {
    if (!effects.isCrowded) shockRing(effects, at, 70, effects.look.tints[color]);
    const caption = chained ? 'chain' : 'rupture';
    label({ at: { x: at.x, y: at.y + 70 }, color: effects.look.tints[color], caption, tally: caption });
  },
  cellBurst: ({ color, at }, { effects, rubble }) => {
    const tint = effects.look.tints[color];
    const heart = polar(at, between(0, TURN), between(0, 12));
    if (!effects.isCrowded) burst(effects, heart, between(30, 56), tint);
    sparks(effects, heart, 460, tint, 2);
    if (Math.random() < 0.5) debris(effects, heart, 380, rubble, 1);
    effects.camera.shake(1.6);
  },
  crackRooted: ({ color, at }, { effects }) => {
    shockRing(effects, at, 52, effects.look.tints[color]);
    glint(effects, at, 36, effects.look.tints[color]);
  },
  overloaded: (_, { effects }) => {
    effects.flash({ x: FIELD_WIDTH / 2, y: FIELD_HEIGHT }, DANGER, 0.7);
    effects.camera.shake(10);
  },
  dirtLanded: ({ volume }, { effects, battle, before }) => {
    const columns = Object.keys(before.terrain.slabs).map(Number);
    for (let puff = 0; puff < Math.min(DUST_PUFFS, columns.length / 12); puff++) {
      const x = columns[Math.floor(between(0, columns.length))] ?? 0;
      smoke(effects, { x, y: battle.terrain.surface[x] ?? FIELD_HEIGHT }, 12, 1, DUST);
    }
    effects.camera.shake(Math.min(6, Math.sqrt(volume) / 30));
  },
  tankLanded: ({ tank, drop, parachute }, { effects, battle }) => {
    const at = battle.tanks[tank];
    if (!at || parachute) return;
    smoke(effects, at, 12, Math.min(5, drop / 10), DUST);
    effects.camera.shake(Math.min(6, drop / 15));
  },
  damaged: ({ tank, amount, absorbed, cause }, { effects, tanks, view, battle, label }) => {
    const victim = battle.tanks[tank];
    if (!victim) return;
    const at = above(victim);
    if (absorbed > 0) {
      shards(effects, hullCentre(victim), 280, SHIELD_COLOR, victim.shield > 0 ? 3 : 20);
      label({ at, color: SHIELD_COLOR, amount: -absorbed, caption: 'shield', tally: `absorbed ${tank}` });
    }
    if (amount <= 0) return;
    const caption = cause === 'rupture' || cause === 'fall' ? cause : undefined;
    label({
      at,
      color: HURT_COLORS[sideOf(view, tank)],
      amount: -amount,
      caption,
      tally: `${cause} ${tank}`,
    });
    tanks.strike(tank);
    sparks(effects, hullCentre(victim), 380, WHITE, Math.min(14, amount / 2));
    if (cause !== 'rupture' && amount >= 10) effects.camera.freeze(Math.min(0.09, amount / 400));
  },
  healed: ({ tank, amount }, { effects, battle, label }) => {
    const at = battle.tanks[tank];
    if (!at) return;
    embers(effects, hullCentre(at), TANK.halfWidth, HEAL_COLOR, 12);
    label({ at: above(at), color: HEAL_COLOR, amount, tally: `healed ${tank}` });
  },
  shielded: ({ tank, amount }, { effects, battle, label }) => {
    const at = battle.tanks[tank];
    if (!at) return;
    implosion(effects, hullCentre(at), TANK.shieldRadius * 2.4, SHIELD_COLOR, { sides: 6 });
    label({ at: above(at), color: SHIELD_COLOR, amount, caption: 'shield', tally: `shielded ${tank}` });
  },
  tankDestroyed: ({ tank, cause, at }, { effects, view, battle }) => {
    const side = sideOf(view, tank);
    const rubble = LIVERIES[liveryOf(side, effects.look.loadout)].trim;
    const flame =
      cause === 'madness' ? 'emerald' : side === 'enemy' ? effects.look.loadout.explosion : 'fire';
    effects.camera.freeze(0.13);
    effects.flash(at, rubble, 0.5);
    explode(effects, { at, radius: 62, flame, rubble });
    shockRing(effects, at, 420, rubble, { squash: 0.12 });
    pillar(effects, at, 520, 46, rubble);
    for (const delay of [0.22, 0.4, 0.62])
      effects.after(delay, () => {
        explode(effects, {
          at: { x: at.x + between(-34, 34), y: at.y - between(0, 40) },
          radius: 24,
          flame,
          rubble,
        });
      });
    if (side === 'enemy')
      effects.after(0.3, () => {
        emote(effects, battle.tanks[view.player.tank]);
      });
  },
  madnessChanged: ({ seat, from, to }, { effects, battle }) => {
    const tank = battle.tanks.find((each) => each.seat === seat);
    if (!tank || from === to) return;
    if (to > from) implosion(effects, hullCentre(tank), 130, ELDRITCH, { sides: 7 });
    else shockRing(effects, hullCentre(tank), 110, GLASS);
  },
};

export function react(cast: Cast, event: GameEvent, view: RunView, before: RunView): void {
  const reaction = REACTIONS[event.type] as ((event: GameEvent, moment: Moment) => void) | undefined;
  const { battle } = view;
  if (battle) reaction?.(event, { ...cast, view, battle, before: before.battle ?? battle });
}
