// When each hint is due.

import { hasCracks, hasDice } from '@renderer/game/match';
import { standingFoes } from '@renderer/game/targets';
import { HINT_PRIORITIES, type HintId } from '@shared/content/hints';
import { SWIRLS } from '@shared/content/madness';
import type { GameEvent } from '@shared/events';
import type { BattleView, RunView } from '@shared/view';

const HIGH_PRESSURE = 0.6;
const BRINK = SWIRLS.at(-3)?.slot ?? 0;

type Moment = RunView & { battle: BattleView };

const rolling = ({ phase }: Moment) => phase.kind === 'roll';
const aiming = ({ phase }: Moment) => phase.kind === 'aim';

/** Hints about a choice that is open now. Each goes when its moment does. */
const SITUATIONS: Partial<Record<HintId, (view: Moment) => boolean>> = {
  nuke: (view) =>
    aiming(view) && view.battle.tanks.some(({ team, intent }) => team !== view.player.team && intent?.ring),
  dread: ({ phase }) => phase.kind === 'enemyRoll',
  whisper: (view) => aiming(view) && Object.values(view.battle.cracks).some((cell) => cell.whispering),
  brink: (view) => rolling(view) && view.player.madness >= BRINK,
  overload: (view) => rolling(view) && view.battle.pressure >= 1,
  roll: rolling,
  aim: aiming,
  tentacle: ({ phase }) => phase.kind === 'aim' && phase.roll.tentacles > 0 && phase.roll.canReroll,
  elder: ({ phase }) => phase.kind === 'aim' && phase.roll.elders > 0,
  greenDie: ({ phase }) => phase.kind === 'roll' && phase.fewestBlack === 0,
  walls: (view) => rolling(view) && view.round.walls !== 'open',
  weather: (view) => rolling(view) && view.battle.weather !== null,
  pressure: (view) => rolling(view) && view.battle.pressure >= HIGH_PRESSURE && view.battle.pressure < 1,
  weapons: (view) => aiming(view) && view.player.weapons.length > 1,
  tint: aiming,
  paying: (view) => aiming(view) && view.battle.wholeCracks.some(({ pays }) => pays),
  items: ({ player }) => player.items.some(({ refusal }) => refusal === null),
  crackDown: ({ player }) => player.crackDown?.refusal === null,
};

const DESCENT_SITUATIONS: typeof SITUATIONS = {
  ring: (view) => aiming(view) && view.battle.tanks.some(({ health, intent }) => health > 0 && intent?.ring),
  aims: ({ battle }) => battle.aim?.standing === 'open',
  rival: ({ descent }) => descent?.fight?.kind === 'rival',
  parts: (view) => view.battle.boss !== undefined && standingFoes(view).length > 1,
  intents: ({ battle }) => battle.tanks.some(({ foe }) => foe?.deeds.length),
  hull: ({ battle, player }) =>
    battle.tanks.some((tank, id) => id === player.tank && tank.health < tank.maxHealth),
  rack: (view) => aiming(view) && view.player.weapons.length > 1,
  targets: (view) => standingFoes(view).length > 1,
  goal: ({ descent }) => descent?.fight?.goal?.standing === 'open',
  greenFollows: ({ phase }) =>
    phase.kind === 'roll' && new Set(phase.odds.map(({ green }) => green)).size > 1,
  relics: ({ descent }) => descent?.relics.some(({ tally }) => tally > 0) ?? false,
};

/** The Descent has its own in place of each. */
const UNTRUE_IN_A_DESCENT: readonly HintId[] = ['nuke', 'greenDie', 'weapons'];

/** These speak of the enemy, or of a rule that a match may be without. */
const UNTRUE_IN_A_MATCH: readonly HintId[] = [
  'nuke',
  'dread',
  'overload',
  'pressure',
  'brink',
  'seal',
  'rupture',
  'fall',
];

export function holdsIn(view: RunView, id: HintId): boolean {
  if (view.descent) return !UNTRUE_IN_A_DESCENT.includes(id);
  if (!view.match) return true;
  if (id === 'tint' || id === 'elder') return hasCracks(view);
  if (id === 'paying' || id === 'whisper' || id === 'items') return hasDice(view);
  return !UNTRUE_IN_A_MATCH.includes(id);
}

/** The hints that fit the view. */
export function hintsForView(view: RunView): HintId[] {
  const { battle } = view;
  if (!battle) return [];
  const situations = { ...SITUATIONS, ...(view.descent && DESCENT_SITUATIONS) };
  return (Object.keys(HINT_PRIORITIES) as HintId[]).filter((id) => situations[id]?.({ ...view, battle }));
}

/** The hint that explains what has just happened. */
export function hintForEvent(event: GameEvent): HintId | null {
  if (event.type === 'sealed') return 'seal';
  if (event.type === 'ruptured') return 'rupture';
  if (event.type === 'damaged' && event.cause === 'fall') return 'fall';
  return null;
}

/** Which hint to show: the one that is showing, unless one that is due has a higher priority. */
export const foremost = (shown: HintId | null, due: HintId[]): HintId | null =>
  due.reduce((best, id) => (best && HINT_PRIORITIES[best] >= HINT_PRIORITIES[id] ? best : id), shown);
