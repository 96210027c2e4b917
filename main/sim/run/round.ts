// Setting a round up. Its wind and opening cracks come from the seed and its number alone.
import { CRACKS } from '@shared/content/cracks';
import { createBrain } from '../ai/loading';
import { angleTowards } from '../ai/solver';
import { nearestFoe } from '../artillery/sides';
import { freshTurn, type Battle, type Body, type Bout } from '../model/battle';
import { ask, raise } from '../model/effect';
import type { Encounter } from '../model/mode';
import { actorsOf, modeOf, playOf, seatOf, seededStream, type Ruled, type Run } from '../model/play';
import { standingHeight } from '../terrain/terrain';
import { addRoot } from './clock';
import { drawWind } from './wind';

const FIRST_AIM = { elevation: 45, power: 60 };

function placeBodies({ rules, state }: Ruled, { terrain, bodies: places }: Encounter): Body[] {
  const bodies = places.map(({ seat, x, health, vital = true }): Body => ({
    x,
    y: standingHeight(terrain, x),
    seat,
    team: seatOf(state, seat).team,
    health,
    shield: 0,
    lostTo: null,
    vital,
    maxHealth: health,
    fuel: rules.tuning.drive.perRound,
    aim: { angle: FIRST_AIM.elevation, power: FIRST_AIM.power },
    trail: [],
  }));
  for (const body of bodies)
    body.aim.angle = angleTowards(body, nearestFoe(bodies, body) ?? body, FIRST_AIM.elevation);
  return bodies;
}

function createBattle(run: Ruled, encounter: Encounter): Battle {
  const { rules, state } = run;
  const { terrain, terms } = encounter;
  const { tier, enemyHealth, windRange, walls } = modeOf(run).brief(run, state.round);
  const clockMs = ask(run, null, 'startingPressure', 0) * rules.tuning.clock.roundMs;
  const bouts = state.seats.map(({ kit }): Bout => ({
    turn: freshTurn(),
    sealRewardsLeft: rules.tuning.seal.rewardsPerRound,
    sedated: false,
    summary: {
      round: state.round,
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
      madness: kit?.madness ?? 0,
    },
  }));
  return {
    terrain,
    crackCells: [],
    bodies: placeBodies(run, encounter),
    wind: drawWind(run, terms.windRange),
    walls,
    bouts,
    terms,
    agenda: [],
    exchange: 0,
    outcome: null,
    clockMs,
    crackTimeMs: 0,
    nextRootAtMs: clockMs + CRACKS.rootEveryMs,
  };
}

export function startRound(run: Run, encounter: Encounter): void {
  const { rules, state, events } = run;
  const { setup, round } = state;
  state.streams.wind = seededStream(setup, 'wind', round);
  state.streams.growth = seededStream(setup, 'growth', round);
  for (const { team, ...enemy } of encounter.enemies)
    state.seats.push({
      team,
      pilot: { kind: 'enemy', ...enemy, brain: createBrain(rules.sidearm) },
      kit: null,
      effects: [],
    });
  state.battle = createBattle(run, encounter);
  state.phase = { kind: 'opening', ticks: 0 };
  events.push({ type: 'roundStarted', round });

  const play = playOf(run);
  const { nerve } = rules.tuning;
  for (const actor of actorsOf(play)) {
    const { kit, seat } = actor;
    kit.stats.roundsSurvived = round;
    kit.nerve = Math.min(nerve.cap, Math.max(kit.nerve, ask(run, seat, 'nerve', nerve.perRound)));
    raise(actor, 'roundStarted', null);
  }
  // The first roots start under the enemies.
  const enemies = play.battle.bodies.filter(({ seat }) => !seatOf(state, seat).kit);
  for (let root = 0; root < encounter.openingRoots; root++) addRoot(play, enemies[root]);
}
