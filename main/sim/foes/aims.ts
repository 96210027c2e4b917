// The other things that a fight may ask for.
import { cellCentre, GRID } from '@shared/content/cracks';
import { AIMS, type AimId } from '@shared/content/descent/aims';
import { bodyOf } from '../artillery/battlefield';
import { isAlive } from '../artillery/sides';
import { cellAt, gridOf, type CrackCell } from '../cracks/graph';
import { addCell, isFree } from '../cracks/growth';
import type { Fray } from '../model/foe';
import type { Play } from '../model/play';
import { foesOf, playerOf } from './foe';
import { crackWith, groundAt, stands, stunt, wasSealed } from './ground';
import { flee } from './review';

type Aim = NonNullable<Fray['aim']>;
type Rift = Extract<Aim, { id: 'seal' }>;

/** It has its root on the bottom row and climbs in a zigzag, a row short of the surface for each exchange that is left. */
function climb(play: Play, rift: Rift): void {
  const { state, battle, events } = play;
  const column = Math.floor(rift.x / GRID.cellSize);
  const top = Math.min(
    GRID.rows - 1,
    Math.floor(groundAt(play, rift.x).y / GRID.cellSize) + rift.exchangesLeft,
  );
  const grid = gridOf(battle.crackCells);
  const own = new Set(crackWith(play, rift.cellId));
  let tip: CrackCell | undefined;
  for (let y = GRID.rows - 1; y >= top; y--) {
    const places = [y % 2, 1 - (y % 2)].map((across) => ({ x: column + across, y }));
    const grown = places.map((place) => cellAt(grid, place)).find((cell) => cell && own.has(cell));
    const place = places.find((each) => isFree(battle, grid, each));
    if (grown) tip = grown;
    else if (place) {
      tip = addCell(battle, grid, place, tip ?? rift.tint, state.streams.growth);
      stunt([tip]);
      if (!tip.isRoot) continue;
      rift.cellId = tip.id;
      events.push({ type: 'crackRooted', color: rift.tint, at: cellCentre(tip) });
    } else if (tip) return;
  }
}

export function beginAim(play: Play, id: AimId): Aim {
  const { battle } = play;
  const standing = 'open';
  if (id === 'hold-out') return { id, standing, exchangesLeft: AIMS[id].exchanges };
  if (id === 'beacon')
    return { id, standing, tank: battle.bodies.findIndex(({ form }) => form === 'beacon') };
  const { tank, kit } = playerOf(play);
  const x = Math.round((tank.x + 2 * (foesOf(play)[0]?.body.x ?? tank.x)) / 3);
  // The third shell has its tint, so there is always one chance, and elder signs give more.
  const rift: Rift = {
    id,
    standing,
    exchangesLeft: AIMS[id].exchanges,
    tint: kit.tints.at(-1) ?? 'cyan',
    x,
    cellId: null,
  };
  climb(play, rift);
  return rift;
}

/** As an exchange ends. A rift that was ruptured comes back as far on as it would have been. */
export function advanceAim(play: Play): void {
  const aim = play.battle.fray?.aim;
  if (!aim || aim.id === 'beacon') return;
  aim.exchangesLeft--;
  if (aim.id === 'seal') climb(play, aim);
}

function standingOf(play: Play, aim: Aim): Aim['standing'] {
  if (aim.id === 'beacon' && !isAlive(bodyOf(play.battle, aim.tank))) return 'failed';
  if (foesOf(play).length === 0) return 'met';
  if (aim.id === 'beacon') return 'open';
  if (aim.id === 'seal' && aim.cellId !== null && !stands(play, aim.cellId)) {
    if (wasSealed(play, aim.cellId)) return 'met';
    aim.cellId = null;
  }
  if (aim.exchangesLeft > 0) return 'open';
  return aim.id === 'hold-out' ? 'met' : 'failed';
}

/** However it is settled, the enemies have no more reason to stay. */
export function reviewAim(play: Play): void {
  const aim = play.battle.fray?.aim;
  if (aim?.standing !== 'open' || !isAlive(playerOf(play).tank)) return;
  aim.standing = standingOf(play, aim);
  if (aim.standing === 'open') return;
  play.events.push({ type: 'aimSettled', aim: aim.id, met: aim.standing === 'met' });
  foesOf(play).forEach(flee);
}
