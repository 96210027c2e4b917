// Setting a round up. Its ground, wind and opening cracks come from the seed and its number alone.
import { CLOCK, CRACKS, SEAL } from '@shared/content/cracks';
import { DRIVE, FIRST_WALLED_ROUND, LANDSCAPES, PLAYER_HEALTH, WALL_MODES } from '@shared/content/field';
import { NERVE } from '@shared/content/madness';
import { EFFECTS } from '@shared/content/powers';
import type { GameEvent } from '@shared/events';
import type { RoundBrief } from '@shared/view';
import { createBrain } from '../ai/loading';
import { pick } from '../random';
import type { Battle, RunState, Tank } from '../state';
import { generateTerrain } from '../terrain/landscapes';
import { standingHeight, type Terrain } from '../terrain/terrain';
import { stageLesson } from '../training/lessons';
import { addRoot } from './clock';
import { enemiesOf, isTraining, playOf, rulesOf, seededStream, twistsOf } from './context';
import { drawWind } from './wind';

export function briefRound(state: RunState, round: number): RoundBrief {
  const { tier, enemyHealth, windRange, rank, enemyWeapons } = rulesOf(state, round);
  const stream = seededStream(state.setup, 'setting', round);
  const isPlain = isTraining(state);
  const landscape = isPlain ? 'hills' : pick(stream, LANDSCAPES);
  const walls = isPlain || round < FIRST_WALLED_ROUND ? 'open' : pick(stream, WALL_MODES);
  return { number: round, tier, enemyHealth, windRange, walls, landscape, rank, enemyWeapons };
}

function placeTank(
  terrain: Terrain,
  x: number,
  health: number,
  angle: number,
  controller: Tank['controller'],
): Tank {
  const y = standingHeight(terrain, x);
  return {
    x,
    y,
    health,
    shield: 0,
    lostTo: null,
    controller,
    maxHealth: health,
    fuel: DRIVE.perRound,
    aim: { angle, power: 60 },
    trail: [],
  };
}

function createBattle(state: RunState): Battle {
  const { setup, round } = state;
  const { tier, enemyHealth, windRange, walls, landscape } = briefRound(state, round);
  const { terrain, starts } = generateTerrain(landscape, seededStream(setup, 'terrain', round));
  const clockMs = twistsOf(setup).startingPressure * CLOCK.roundMs;
  return {
    terrain,
    crackCells: [],
    tanks: [
      placeTank(terrain, starts[0], PLAYER_HEALTH, 45, { kind: 'player' }),
      placeTank(terrain, starts[1], enemyHealth, 135, { kind: 'ai', brain: createBrain() }),
    ],
    wind: drawWind(state),
    walls,
    clockMs,
    crackTimeMs: 0,
    nextRootAtMs: clockMs + CRACKS.rootEveryMs,
    turn: { number: 0, stoppedAtSwirl: false, itemUsed: false, tintSwitched: false, whisperingIds: [] },
    sealRewardsLeft: SEAL.rewardsPerRound,
    tentaclesTurned: 0,
    crackDownUsed: false,
    sedated: false,
    summary: {
      round,
      difficulty: tier,
      enemyHealth,
      windRange,
      shots: 0,
      damageDealt: 0,
      damageTaken: 0,
      moneyEarned: 0,
      victoryBonus: 0,
      cracksSealed: 0,
      cracksRuptured: 0,
      madness: state.player.madness,
    },
  };
}

export function startRound(state: RunState, events: GameEvent[]): void {
  const { player, setup, round } = state;
  state.streams.wind = seededStream(setup, 'wind', round);
  state.streams.growth = seededStream(setup, 'growth', round);
  state.stats.roundsSurvived = round;
  state.battle = createBattle(state);
  state.phase = { kind: 'opening', ticks: 0 };
  player.nerve = Math.min(
    NERVE.cap,
    Math.max(player.nerve, NERVE.perRound + EFFECTS.extraNerve(player.powers['steady-nerve'])),
  );
  events.push({ type: 'roundStarted', round });

  const play = playOf(state, events);
  if (isTraining(state)) stageLesson(play);
  else for (let root = 0; root < CRACKS.openingRoots; root++) addRoot(play, enemiesOf(play.battle)[root]);
}
