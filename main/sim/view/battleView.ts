import { PLAYER_TANK } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import type { BattleView, CrackCellView, ShellView, TankView, TerrainView } from '@shared/view';
import { dirtFallen } from '../artillery/aftermath';
import type { Shot } from '../artillery/shot';
import { countCracks, type CrackCell } from '../cracks/graph';
import { whisperingCellIds } from '../cracks/whisper';
import { playerTank, pressureOf } from '../run/context';
import type { Battle, RunState, Tank } from '../state';
import { slabsWithDrops } from '../terrain/settling';

/** A tenth of a unit is finer than any screen shows, and keeps messages short. */
const coarse = (value: number): number => Math.round(value * 10) / 10;

function terrainView({ terrain }: Battle, shot: Shot | null): TerrainView {
  const slabs: TerrainView['slabs'] = {};
  for (const x of Object.keys(terrain.slabs).map(Number)) slabs[x] = slabsWithDrops(terrain, x);
  return { surface: terrain.surface.slice(), slabs, fallen: shot ? coarse(dirtFallen(shot)) : 0 };
}

function cracksView(battle: Battle, shot: Shot | null): BattleView['cracks'] {
  const whispering = new Set(whisperingCellIds(battle.crackCells, playerTank(battle)));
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
  for (const cell of battle.crackCells) show(cell, false);
  for (const { cell } of shot?.fuses ?? []) show(cell, true);
  return cracks;
}

function intentView({ controller }: Tank): TankView['intent'] {
  if (controller.kind !== 'ai') return null;
  const { loaded, ring } = controller.brain;
  return { weapon: loaded, ring: ring && { ...ring, radius: WEAPONS[loaded].radius } };
}

function tankView(tank: Tank, id: number, shot: Shot | null): TankView {
  const { x, y, health, maxHealth, shield } = tank;
  return {
    x,
    y: coarse(y),
    controller: tank.controller.kind,
    // A tank lost to madness is as dead as any.
    health: tank.lostTo ? 0 : health,
    maxHealth,
    shield,
    aim: { ...tank.aim },
    parachuting: shot?.stage.kind === 'settling' && shot.exposures[id]?.parachuteOpen === true,
    trail: tank.trail.slice(),
    intent: intentView(tank),
  };
}

const shellsView = ({ shells, weapon, owner, charge }: Shot): ShellView[] =>
  shells.map(({ id, x, y, motion, generation }) => ({
    id,
    x: coarse(x),
    y: coarse(y),
    weapon,
    owner: owner ?? PLAYER_TANK,
    tint: charge.tint,
    motion,
    generation,
  }));

export function battleView({ phase, player }: RunState, battle: Battle): BattleView {
  const shot = phase.kind === 'shot' ? phase.shot : null;
  return {
    terrain: terrainView(battle, shot),
    cracks: cracksView(battle, shot),
    tanks: battle.tanks.map((tank, id) => tankView(tank, id, shot)),
    shells: shot ? shellsView(shot) : [],
    wind: battle.wind,
    pressure: pressureOf(battle),
    crackCount: countCracks(battle.crackCells),
    tints: player.tints.slice(),
    fuel: playerTank(battle).fuel,
    sealRewardsLeft: battle.sealRewardsLeft,
    turn: battle.turn.number,
  };
}
