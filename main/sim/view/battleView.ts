import { CRACKS } from '@shared/content/cracks';
import type {
  Armour,
  BattleView,
  CrackCellView,
  ShellView,
  TankView,
  TerrainView,
  WholeCrack,
} from '@shared/view';
import { gunnerOf } from '../ai/gunner';
import { dirtFallen } from '../artillery/aftermath';
import { NO_ARMOUR, type Shot } from '../artillery/shot';
import { findCracks, type CrackCell } from '../cracks/graph';
import { armourOf } from '../model/armour';
import type { Battle, Body } from '../model/battle';
import { ask } from '../model/effect';
import { pressureOf, seatOf, type Actor, type Play } from '../model/play';
import { shotsIn } from '../model/state';
import { cellsWhisperingTo } from '../run/hazards';
import { wouldSealPay } from '../run/rewards';
import { slabsWithDrops } from '../terrain/settling';
import { formView, frayView } from './foeView';

/** A tenth of a unit is finer than any screen shows, and keeps messages short. */
const coarse = (value: number): number => Math.round(value * 10) / 10;

function terrainView({ terrain }: Battle, shot: Shot | null): TerrainView {
  const slabs: TerrainView['slabs'] = {};
  for (const x of Object.keys(terrain.slabs).map(Number)) slabs[x] = slabsWithDrops(terrain, x);
  return { surface: terrain.surface.slice(), slabs, fallen: shot ? coarse(dirtFallen(shot)) : 0 };
}

function cracksView(actor: Actor, shots: readonly Shot[]): BattleView['cracks'] {
  const whispering = new Set(cellsWhisperingTo(actor));
  const cracks: Record<string, CrackCellView> = {};
  const show = ({ id, x, y, color, parentIds, isRoot }: CrackCell, burning: boolean): void => {
    cracks[id] = {
      id,
      x,
      y,
      color,
      parentIds: parentIds.slice(),
      isRoot,
      whispering: whispering.has(id),
      burning,
    };
  };
  for (const cell of actor.battle.crackCells) show(cell, false);
  for (const { cell } of shots.flatMap(({ fuses }) => fuses)) show(cell, true);
  return cracks;
}

const wholeCracksView = (actor: Actor): WholeCrack[] =>
  findCracks(actor.battle.crackCells).flatMap(({ 0: first, length: size }) =>
    first ? [{ cellId: first.id, color: first.color, size, pays: wouldSealPay(actor, size) }] : [],
  );

function intentView(play: Play, { seat }: Body, id: number): TankView['intent'] {
  const gunner = gunnerOf(play, seat);
  if (gunner?.id !== id) return null;
  const { loaded, ring } = gunner.brain;
  return { weapon: loaded, ring: ring && { ...ring, radius: play.rules.weapons[loaded].radius } };
}

function tankView(
  play: Actor,
  body: Body,
  id: number,
  shot: Shot | null,
  armour: readonly Armour[],
): TankView {
  const { x, y, seat, team, vital, health, maxHealth, shield } = body;
  const { pilot } = seatOf(play.state, seat);
  return {
    x,
    y: coarse(y),
    seat,
    team,
    vital,
    controller: pilot.kind === 'enemy' ? 'ai' : 'player',
    enemy: pilot.kind === 'enemy' ? pilot.id : null,
    dreadDice:
      pilot.kind === 'enemy' ? ask(play, play.seat, 'dreadDice', play.rules.enemies[pilot.id].dice) : 0,
    armour: armour[id] ?? NO_ARMOUR,
    conditions: body.conditions,
    ranging: body.ranging,
    // A tank lost to madness is as dead as any.
    health: body.lostTo ? 0 : health,
    maxHealth,
    shield,
    aim: { ...body.aim },
    parachuting: shot?.stage.kind === 'settling' && shot.exposures[id]?.parachuteOpen === true,
    trail: body.trail.slice(),
    intent: intentView(play, body, id),
    ...(body.form && formView(play, id, armour)),
  };
}

/** No two shells of a volley share an id. */
const shellsView = (
  { shells, weapon, hazard, owner, charge }: Shot,
  index: number,
  all: Shot[],
): ShellView[] =>
  shells.map(({ id, x, y, motion, generation }) => ({
    id: id * all.length + index,
    x: coarse(x),
    y: coarse(y),
    weapon,
    hazard,
    owner: owner ?? 0,
    tint: charge.tint,
    motion,
    generation,
    ...(charge.mods && { mods: charge.mods }),
  }));

export function battleView(actor: Actor): BattleView {
  const { rules, state, battle, kit, bout, tank } = actor;
  const shot = state.phase.kind === 'shot' ? state.phase.shot : null;
  const shots = shotsIn(state.phase);
  const wholeCracks = wholeCracksView(actor);
  const armour = armourOf(actor);
  return {
    terrain: terrainView(battle, shot),
    cracks: cracksView(actor, shots),
    wholeCracks,
    tanks: battle.bodies.map((body, id) => tankView(actor, body, id, shot, armour)),
    shells: shots.flatMap(shellsView),
    objects: battle.objects,
    weather: battle.weather && { ...battle.weather },
    wind: battle.wind,
    ...(battle.gravity !== undefined && { gravity: battle.gravity }),
    walls: rules.walls[battle.walls],
    pressure: pressureOf(actor),
    crackCount: wholeCracks.length,
    crackLimit: CRACKS.limit,
    tints: kit.tints.slice(),
    fuel: tank.fuel,
    sealRewardsLeft: bout.sealRewardsLeft,
    turn: battle.exchange,
    ...(battle.fray && frayView(actor)),
  };
}
