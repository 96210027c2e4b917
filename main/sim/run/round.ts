// Setting a round up. Its wind and opening cracks come from the seed and its number alone.
import { CRACKS } from '@shared/content/cracks';
import { PREVIEW_STRIDE, type Preview } from '@shared/view';
import { createBrain } from '../ai/loading';
import { angleTowards } from '../ai/solver';
import { nearestFoe } from '../artillery/sides';
import { freshBody, freshTurn, type Battle, type Body, type Bout } from '../model/battle';
import { ask, raise } from '../model/effect';
import type { Encounter } from '../model/mode';
import { actorsOf, modeOf, playOf, seatOf, seededStream, type Ruled, type Run } from '../model/play';
import { standingHeight } from '../terrain/terrain';
import { addRoot } from './clock';
import { scatterScenery } from './scenery';
import { beginWeather } from './weather';
import { drawWind } from './wind';

function placeBodies({ rules, state }: Ruled, { terrain, enemies, bodies: places }: Encounter): Body[] {
  const teams = [...state.seats.filter(({ kit }) => kit), ...enemies].map(({ team }) => team);
  const bodies = places.map(({ seat, x, health, vital = true, traits }) => ({
    ...freshBody({ x, y: standingHeight(terrain, x) }, seat, teams[seat] ?? 0, health),
    vital,
    fuel: rules.tuning.drive.perRound,
    ...traits,
  }));
  for (const body of bodies)
    body.aim.angle = angleTowards(body, nearestFoe(bodies, body) ?? body, body.aim.angle);
  return bodies;
}

export const previewOf = (run: Ruled, encounter: Encounter): Preview => ({
  surface: encounter.terrain.surface.filter((_, x) => x % PREVIEW_STRIDE === 0),
  tanks: placeBodies(run, encounter).map(({ x, y, team }) => ({ x, y, team })),
  wind: drawWind(run, encounter.terms.windRange, seededStream(run.state.setup, 'wind', run.state.round)),
});

function bearingOf(bodies: readonly Body[], seat: number): { range: number; rise: number } {
  const tank = bodies.find((body) => body.seat === seat);
  const foe = tank && nearestFoe(bodies, tank);
  return foe ? { range: foe.x - tank.x, rise: tank.y - foe.y } : { range: 0, rise: 0 };
}

function createBattle(run: Ruled, encounter: Encounter): Battle {
  const { rules, state } = run;
  const { terrain, terms } = encounter;
  const { tier, enemyHealth, windRange, walls, weather } = modeOf(run).brief(run, state.round);
  const clockMs = ask(run, null, 'startingPressure', 0) * (terms.roundMs ?? rules.tuning.clock.roundMs);
  const bodies = placeBodies(run, encounter);
  const bouts = state.seats.map(({ kit }, seat): Bout => ({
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
      ...bearingOf(bodies, seat),
    },
  }));
  return {
    terrain,
    crackCells: [],
    bodies,
    objects: [],
    weather: beginWeather(weather),
    wind: drawWind(run, terms.windRange),
    walls,
    ...encounter.laws,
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
  for (const { team, kit = null, effects = [], ...enemy } of encounter.enemies)
    state.seats.push({
      team,
      pilot: { kind: 'enemy', ...enemy, brain: createBrain(rules.sidearm) },
      kit,
      effects,
    });
  state.battle = createBattle(run, encounter);
  state.phase = { kind: 'opening', ticks: 0 };
  events.push({ type: 'roundStarted', round });

  const play = playOf(run);
  const { nerve } = rules.tuning;
  play.battle.objects = scatterScenery(
    play,
    modeOf(run).brief(run, round).scenery,
    seededStream(setup, 'scenery', round),
  );
  for (const actor of actorsOf(play)) {
    const { kit, seat } = actor;
    kit.stats.roundsSurvived = round;
    kit.nerve = Math.min(nerve.cap, Math.max(kit.nerve, ask(run, seat, 'nerve', nerve.perRound)));
    raise(actor, 'roundStarted', null);
  }
  // The first roots start under the enemies.
  const sites = play.battle.bodies
    .filter(({ seat }) => seatOf(state, seat).pilot.kind === 'enemy')
    .map(({ x }) => ({ x, buried: encounter.buriedRows ?? 0 }));
  for (let root = 0; root < encounter.openingRoots; root++) addRoot(play, sites[root]);
  encounter.prepare?.(play);
}
