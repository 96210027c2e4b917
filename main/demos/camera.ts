// Takes down what a performance shows, frame by frame.
import { isDeepStrictEqual } from 'node:util';
import type { WareId } from '@shared/commands';
import { cellCentre } from '@shared/content/cracks';
import {
  GROUND_STRIDE,
  SET,
  type DemoFlight,
  type DemoFrame,
  type Demonstration,
} from '@shared/demonstration';
import type { GameEvent } from '@shared/events';
import type { BattleView, TerrainView } from '@shared/view';
import type { Actor } from '../sim/model/play';
import { battleView } from '../sim/view/battleView';
import type { Props } from './performance';
import type { Scene } from './scene';

const COLUMNS = Array.from({ length: SET.width / GROUND_STRIDE + 1 }, (_, index) => index * GROUND_STRIDE);
const BLOWS: readonly GameEvent['type'][] = ['blast', 'damaged', 'itemUsed', 'shellStopped', 'drove'];
const FRAMES_AFTER_BLOW = 4;

const slabsOf = ({ slabs, fallen }: TerrainView): DemoFrame['slabs'] =>
  COLUMNS.flatMap((x) =>
    (slabs[x] ?? []).map(({ top, bottom, drop }): DemoFrame['slabs'][number] => {
      const sunk = Math.round(Math.min(fallen, drop));
      return [x, top + sunk, bottom + sunk];
    }),
  );

const linksOf = ({ cracks }: BattleView): DemoFrame['cracks'] =>
  Object.values(cracks).flatMap((cell) =>
    [cell, ...cell.parentIds.flatMap((id) => cracks[id] ?? [])].map((other) => ({
      from: cellCentre(other),
      to: cellCentre(cell),
      tint: cell.color,
    })),
  );

const frameOf = (battle: BattleView, { arc, dice }: Props, madness: number | null): DemoFrame => ({
  surface: COLUMNS.map((x) => battle.terrain.surface[x] ?? 0),
  slabs: slabsOf(battle.terrain),
  cracks: linksOf(battle),
  tanks: battle.tanks.map(
    ({ x, y, team, vital, aim, health, maxHealth, shield, conditions, parachuting }) => ({
      x,
      y,
      isFoe: team !== 0,
      isDecoy: !vital,
      angle: aim.angle,
      health: health / maxHealth,
      shield,
      conditions,
      parachuting,
    }),
  ),
  objects: battle.objects,
  arc,
  dice,
  wind: battle.wind,
  madness,
});

function sharingWith(before: DemoFrame | undefined, frame: DemoFrame): DemoFrame {
  if (!before) return frame;
  const parts = Object.keys(frame) as (keyof DemoFrame)[];
  const unchanged = parts.filter((part) => isDeepStrictEqual(before[part], frame[part]));
  if (unchanged.length === parts.length) return before;
  return Object.assign(frame, ...unchanged.map((part) => ({ [part]: before[part] }))) as DemoFrame;
}

export class Camera {
  private readonly film: Omit<Demonstration, 'still'> = { frames: [], flights: [], events: [] };
  /** By shell id, which each shot counts afresh. */
  private readonly aloft = new Map<number, DemoFlight>();

  constructor(
    private readonly actor: Actor,
    private readonly scene: Scene,
    private readonly ware: WareId,
  ) {}

  shoot(props: Props): void {
    const { actor, scene, film } = this;
    const battle = battleView(actor);
    for (const event of actor.events.splice(0)) {
      if (event.type === 'fired') this.aloft.clear();
      film.events.push({ frame: film.frames.length, event });
    }
    this.follow(battle);
    const madness = scene.madness === undefined ? null : actor.kit.madness;
    film.frames.push(sharingWith(film.frames.at(-1), frameOf(battle, props, madness)));
  }

  develop(): Demonstration {
    const { film, scene } = this;
    const [after, frames = FRAMES_AFTER_BLOW] = scene.still ?? [];
    const moment = after
      ? film.events.find(({ event }) => event.type === after)
      : film.events.findLast(({ event }) => BLOWS.includes(event.type));
    return { ...film, still: (moment?.frame ?? 0) + frames };
  }

  private follow({ shells, tanks }: BattleView): void {
    const { film, aloft, ware } = this;
    for (const { id, x, y, owner, weapon } of shells) {
      let flight = aloft.get(id);
      if (!flight) {
        flight = {
          start: film.frames.length,
          points: [],
          isFoe: tanks[owner]?.team !== 0,
          isFeatured: weapon === ware,
        };
        aloft.set(id, flight);
        film.flights.push(flight);
      }
      flight.points.push({ x: Math.round(x), y: Math.round(y) });
    }
  }
}
