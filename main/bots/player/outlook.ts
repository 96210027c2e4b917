// A bot's picture of the battle, built from the view and nothing else.
import type { Point } from '@shared/math';
import type { BattleView, RunView, TankView } from '@shared/view';
import { rulesetOf } from '../../sim';
import { bodyOf, type Battlefield } from '../../sim/artillery/battlefield';
import { nearestFoe } from '../../sim/artillery/sides';
import type { CrackCell } from '../../sim/cracks/graph';
import { isInWhisperReach } from '../../sim/cracks/whisper';
import type { Ruleset } from '../../sim/model/ruleset';
import type { Persona } from './personas';

type Combatant = Pick<TankView, 'x' | 'y' | 'health' | 'shield' | 'conditions'>;

/** Enough of a battle to try a shot in. It may be one that the bot only imagines. */
export interface Picture {
  persona: Persona;
  /** The published tables, by which it predicts shots. */
  rules: Ruleset;
  view: RunView;
  battle: Pick<BattleView, 'pressure' | 'sealRewardsLeft'>;
  me: Combatant;
  foe: Combatant;
  foeId: number;
  field: Battlefield;
}

export interface Outlook extends Picture {
  battle: BattleView;
  me: TankView;
  foe: TankView;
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

export function outlookOf(persona: Persona, view: RunView): Outlook {
  const { battle } = view;
  if (!battle) throw new Error('There is no battle to look at.');
  const field: Battlefield = {
    terrain: { surface: battle.terrain.surface, slabs: {} },
    crackCells: persona.crackSense === 'none' ? [] : visibleCells(battle),
    crackTimeMs: 0,
    bodies: battle.tanks.map((tank) => ({ ...tank, lostTo: tank.health > 0 ? null : 'shell' })),
    objects: battle.objects,
    wind: battle.wind,
    walls: view.round.walls,
    gravity: battle.gravity,
    sparesAllies: view.setup.match?.options.friendlyFire === false,
  };
  const quarry = nearestFoe(field.bodies, bodyOf(field, view.player.tank));
  const foeId = quarry ? field.bodies.indexOf(quarry) : -1;
  const [me, foe] = [battle.tanks[view.player.tank], battle.tanks[foeId]];
  if (!me || !foe) throw new Error('There is no one to fight.');
  return { persona, rules: rulesetOf(view.setup.rules), view, battle, me, foe, foeId, field };
}

export const isStalling = ({ persona, view, battle }: Picture): boolean =>
  persona.stalls && view.round.tier === 'easy' && battle.pressure < 0.7;

export const whispersTo = ({ view }: Picture, cell: Point, tank: Point): boolean =>
  isInWhisperReach(cell, tank, view.tuning.whisperReach);

export const isWhisperDue = ({ persona, view }: Picture): boolean =>
  persona.crackSense !== 'none' && view.player.weapons[0]?.forecast?.whisper === true;
