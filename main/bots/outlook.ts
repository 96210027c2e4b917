// A bot's picture of the battle, built from the view and nothing else.
import { PLAYER_TANK } from '@shared/content/field';
import type { BattleView, RunView, TankView } from '@shared/view';
import { tankOf, type Battlefield } from '../sim/artillery/battlefield';
import type { CrackCell } from '../sim/cracks/graph';
import type { Profile } from './profiles';

export interface Outlook {
  profile: Profile;
  view: RunView;
  battle: BattleView;
  me: TankView;
  foe: TankView;
  field: Battlefield;
}

function visibleCells({ cracks }: BattleView): CrackCell[] {
  const cells = new Map<string, CrackCell>();
  for (const { id, x, y, color, isRoot, parentIds } of Object.values(cracks))
    cells.set(id, {
      id,
      x,
      y,
      color,
      isRoot,
      parentIds,
      childIds: [],
      lastGrowthCheck: 0,
      growthInterval: 0,
      spawnTime: 0,
    });
  for (const cell of cells.values()) for (const id of cell.parentIds) cells.get(id)?.childIds.push(cell.id);
  return [...cells.values()];
}

export function outlookOf(profile: Profile, view: RunView): Outlook {
  const { battle } = view;
  const foe = battle?.tanks.find((tank) => tank.controller === 'ai');
  if (!battle || !foe) throw new Error('There is no battle to look at.');
  const field: Battlefield = {
    terrain: { surface: battle.terrain.surface, slabs: {} },
    crackCells: profile.crackSense === 'none' ? [] : visibleCells(battle),
    tanks: battle.tanks.map(({ x, y, health, shield }) => ({ x, y, health, shield, lostTo: null })),
    wind: battle.wind,
    walls: view.round.walls,
  };
  return { profile, view, battle, me: tankOf(battle, PLAYER_TANK), foe, field };
}

export const isStalling = ({ profile, view, battle }: Outlook): boolean =>
  profile.stalls && view.round.tier === 'easy' && battle.pressure < 0.7;

export const isWhisperDue = ({ profile, view }: Outlook): boolean =>
  profile.crackSense !== 'none' && view.player.weapons[0]?.forecast?.whisper === true;
