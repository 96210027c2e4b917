// Runs made to order, to be saved and continued. What a scene asks for holds whatever the seed or the tuning.
import { createBot, playUntil, standardSetup } from '@main/bots';
import { applyCommand, createRun, isWaiting, rulesetOf, tick, viewOf, type RunState } from '@main/sim';
import { findCracks } from '@main/sim/cracks/graph';
import { growCracks } from '@main/sim/cracks/growth';
import type { Battle } from '@main/sim/model/battle';
import { grant } from '@main/sim/model/effect';
import { kitOf, seatOf } from '@main/sim/model/play';
import type { Kit } from '@main/sim/model/seat';
import type { Command, CommandOf } from '@shared/commands';
import { CRACKS } from '@shared/content/cracks';
import { SWIRLS, type DieFace } from '@shared/content/madness';
import type { PowerLevels } from '@shared/content/powers';
import type { WeaponId } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import type { RunSetup } from '@shared/run';

export interface ShopScene extends Partial<RunSetup> {
  round?: number;
  money?: number;
  stock?: Kit['stock'];
  /** Every swirl up to this slot counts as paid. */
  madness?: number;
  powers?: Partial<PowerLevels>;
}

type Flank = 'left' | 'right';

export interface BattleScene extends ShopScene {
  /** The side on which the enemy starts: the right, unless a `seed` is left to decide. */
  foe?: Flank;
  health?: number;
  enemyHealth?: number;
  nerve?: number;
  /** The cracks grow, by the usual rule, to at least this many cells. */
  crackCells?: number;
  /** All of them are one crack, which the player's shell would rupture. */
  oneCrack?: boolean;
  /** Black dice already on the table, so that the scene opens on aiming instead of rolling. */
  dice?: DieFace[];
}

function obey(state: RunState, command: Command): GameEvent[] {
  const outcome = applyCommand(state, command);
  if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.reason.id}`);
  return outcome.events;
}

function runOn(state: RunState): GameEvent[] {
  const events: GameEvent[] = [];
  // In the Real Time challenge the game does not wait on the player's turn.
  while (!isWaiting(state) && !['roll', 'aim'].includes(state.phase.kind)) events.push(...tick(state));
  return events;
}

/** Gives a command, and runs on until the player is next needed. */
export const advance = (state: RunState, command: Command): GameEvent[] => [
  ...obey(state, command),
  ...runOn(state),
];

/** The plainest answer to a question that interrupts an exchange, if one is open. */
export function formality(state: RunState): Command | null {
  const { phase } = viewOf(state);
  if (phase.kind === 'enemyRoll') return { type: 'acceptRoll' };
  return phase.kind === 'levelUp' && phase.choices[0] ? { type: 'levelUp', power: phase.choices[0] } : null;
}

/** Runs on to the player's next roll, or to the end of the round. */
export function finishExchange(state: RunState): GameEvent[] {
  const events = runOn(state);
  for (let next = formality(state); next; next = formality(state)) events.push(...advance(state, next));
  return events;
}

/** The shop before `round`. */
export function shopScene({ round = 1, money, stock, madness, powers, ...setup }: ShopScene = {}): RunState {
  const state = createRun({ ...standardSetup('scene'), ...setup });
  const player = kitOf(state, 0);
  state.round = player.stats.roundsSurvived = round;
  player.stats.enemiesDestroyed = round - 1;
  player.money = money ?? player.money;
  player.madness = madness ?? player.madness;
  player.swirlsPaid = player.swirlsReached = SWIRLS.filter(({ slot }) => slot <= player.madness).length;
  Object.assign(player.stock, stock);
  for (const [power, level] of Object.entries(powers ?? {}))
    grant(rulesetOf(state.setup.rules), seatOf(state, 0), power).level = level;
  return state;
}

function spreadCracks(battle: Battle, cells: number, stream: RunState['streams']['growth']): void {
  const conditions = { rank: CRACKS.growthRank, pressure: 0.5, spreadOffset: 0 };
  for (let step = 0; battle.crackCells.length < cells; step++) {
    if (step > 100_000) throw new Error(`There is no room for ${cells} crack cells.`);
    growCracks(battle, 50, conditions, stream);
  }
}

function flankOfFoe({ battle }: RunState): Flank {
  const [own, foe] = battle?.bodies ?? [];
  return own && foe && foe.x < own.x ? 'left' : 'right';
}

const MOST_FIELDS = 40;

/** Tries variants of the seed until the enemy starts on that side. */
function beginRound({ seed = 'scene', ...shop }: ShopScene, foe: Flank | undefined): RunState {
  for (let attempt = 0; attempt < MOST_FIELDS; attempt++) {
    const state = shopScene({ ...shop, seed: attempt === 0 ? seed : `${seed} ${attempt}` });
    advance(state, { type: 'startRound' });
    if (!foe || flankOfFoe(state) === foe) return state;
  }
  throw new Error(`The enemy never starts on the ${foe}.`);
}

/** The player's first turn of `round`. */
export function battleScene({
  foe,
  health,
  enemyHealth,
  nerve,
  crackCells,
  oneCrack,
  dice,
  ...shop
}: BattleScene = {}): RunState {
  const state = beginRound(shop, foe ?? (shop.seed === undefined ? 'right' : undefined));
  const { battle } = state;
  const player = kitOf(state, 0);
  if (!battle) throw new Error('The round did not start.');

  for (const tank of battle.bodies) {
    tank.health = (tank.seat === 0 ? health : enemyHealth) ?? tank.health;
    tank.maxHealth = Math.max(tank.maxHealth, tank.health);
  }
  player.nerve = nerve ?? player.nerve;
  if (oneCrack)
    battle.crackCells = findCracks(battle.crackCells, ({ color }) => color !== player.tints[0])[0] ?? [];
  spreadCracks(battle, crackCells ?? 0, state.streams.growth);
  if (dice) state.phase = { kind: 'aim', seat: 0, dice: dice.map((face) => ({ kind: 'black', face })) };
  return state;
}

/** The first moment at which `isReached` holds in a run played by the expert bot, on the first seed that has one. */
export function botScene(isReached: (state: RunState) => boolean): RunState {
  for (let attempt = 1; attempt <= 200; attempt++) {
    const seed = `scene ${attempt}`;
    const state = createRun(standardSetup(seed));
    if (playUntil(state, createBot('expert', seed), isReached)) return state;
  }
  throw new Error('No bot run reached that scene.');
}

/** Whole-number aims, a coarse sweep of the enemy's side first. */
function* aims(flank: Flank): Generator<{ angle: number; power: number }> {
  for (const step of [9, 4, 1]) {
    for (let sweep = 45; sweep < 45 + 180; sweep += step) {
      const angle = flank === 'right' ? sweep % 180 : 180 - (sweep % 180);
      for (let power = 100; power >= 0; power -= Math.min(step, 2)) yield { angle, power };
    }
  }
}

/**
 * Tries shots on copies of a run that is ready to fire, until one has the wanted outcome: `events` and `after`
 * run to the end of that shot. Thinking changes no state, so in the app the same shot does the same.
 */
export function findShot(
  state: RunState,
  isWanted: (events: GameEvent[], after: RunState) => boolean,
  weapon: WeaponId = 'basic',
): CommandOf<'fire'> {
  const saved = JSON.stringify(state);
  for (const aim of aims(flankOfFoe(state))) {
    const after = JSON.parse(saved) as RunState;
    const command = { type: 'fire', weapon, ...aim } as const;
    const events = obey(after, command);
    while (after.phase.kind === 'shot') events.push(...tick(after));
    if (isWanted(events, after)) return command;
  }
  throw new Error(`No ${weapon} shot does that in this scene.`);
}
