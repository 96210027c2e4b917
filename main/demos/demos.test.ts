import type { WareId } from '@shared/commands';
import { WEAPONS, type WeaponId } from '@shared/content/weapons';
import { GROUND_STRIDE, SET, type DemoFrame, type Demonstration } from '@shared/demonstration';
import type { EventOf, GameEvent } from '@shared/events';
import { sum } from '@shared/math';
import { NEWEST_RULES, RULESET_IDS } from '@shared/content/modes';
import type { DamageCause } from '@shared/run';
import { describe, expect, test } from 'vitest';
import { rulesetOf } from '../sim';
import { demonstrate } from '.';

const [PLAYER, FOE] = [0, 1];

function study({ frames, flights, events }: Demonstration) {
  const [first, last] = [frames[0], frames.at(-1)] as [DemoFrame, DemoFrame];
  const all = <Type extends GameEvent['type']>(type: Type) =>
    events.map(({ event }) => event).filter((event): event is EventOf<Type> => event.type === type);
  const shots: GameEvent[][] = [];
  for (const { event } of events) {
    if (event.type === 'fired') shots.push([]);
    shots.at(-1)?.push(event);
  }
  /** What each shot took off a tank's hull. */
  const hurts = (tank: number, cause?: DamageCause): number[] =>
    shots.map((shot) =>
      sum(
        shot.map((e) =>
          e.type === 'damaged' && e.tank === tank && (!cause || e.cause === cause) ? e.amount : 0,
        ),
      ),
    );
  const tankIn = ({ tanks }: DemoFrame, id: number) => tanks[id] ?? expect.unreachable();
  return {
    frames,
    flights,
    first,
    last,
    all,
    hurts,
    count: (type: GameEvent['type']) => all(type).length,
    hurt: (tank: number, cause?: DamageCause) => sum(hurts(tank, cause)),
    change: (id: number, of: 'x' | 'y' | 'health' | 'shield') => tankIn(last, id)[of] - tankIn(first, id)[of],
    isBuried: (id: number) =>
      (last.surface[Math.round(tankIn(last, id).x / GROUND_STRIDE)] ?? Infinity) < tankIn(last, id).y - 15,
  };
}
type Claim = (demo: ReturnType<typeof study>) => boolean;

const hits: Claim = ({ hurt }) => hurt(FOE) > 0;
const missesThenHits: Claim = ({ hurts }) => hurts(FOE)[0] === 0 && Number(hurts(FOE)[1]) > 0;
const goesOnToHit: Claim = (demo) => demo.count('touchedDown') > 0 && hits(demo);
const swarms =
  (id: WeaponId): Claim =>
  (demo) =>
    demo.count('blast') === WEAPONS[id].blasts && hits(demo);
const drops: Claim = ({ hurt }) => hurt(FOE, 'fall') > 0;
const ruptures: Claim = ({ hurt }) => hurt(FOE, 'rupture') > 0;
const plants: Claim = (demo) => demo.first.cracks.length === 0 && ruptures(demo);
const spares: Claim = ({ count, hurt }) => count('fired') === 1 && hurt(PLAYER) === 0;
const absorbs: Claim = (demo) => spares(demo) && demo.all('damaged').some(({ absorbed }) => absorbed > 0);
const stops: Claim = (demo) => spares(demo) && demo.count('shellStopped') === 1 && !hits(demo);

/** What a viewer must see, for the card to be true. */
const CLAIMS: Record<WareId, Claim> = {
  basic: hits,
  tracer: missesThenHits,
  missile: ({ hurt }) => hurt(FOE) > WEAPONS.basic.damage,
  'siege-shell': missesThenHits,
  seeker: missesThenHits,
  boomerang: (demo) =>
    hits(demo) && demo.flights.some(({ points }) => points.some(({ x }) => x > Number(points.at(-1)?.x))),
  beam: (demo) => demo.count('beamed') === 1 && hits(demo),
  'void-shell': (demo) => hits(demo) && Number(demo.last.madness) > Number(demo.first.madness),
  'mini-nuke': hits,
  nuke: ({ count }) => count('tankDestroyed') === 1,
  fan: swarms('fan'),
  leapfrog: swarms('leapfrog'),
  gambit: (demo) => demo.count('blast') === demo.all('fired')[0]?.successes && hits(demo),
  cluster: swarms('cluster'),
  napalm: swarms('napalm'),
  mirv: swarms('mirv'),
  hydra: swarms('hydra'),
  'air-strike': swarms('air-strike'),
  roller: goesOnToHit,
  'heavy-roller': goesOnToHit,
  digger: (demo) => goesOnToHit(demo) && ruptures(demo),
  'heavy-digger': (demo) => goesOnToHit(demo) && drops(demo),
  grenade: (demo) => demo.count('touchedDown') > 1 && hits(demo),
  mole: goesOnToHit,
  mine: (demo) => demo.frames.some(({ objects }) => objects.length === 1) && hits(demo),
  'dirt-ball': ({ isBuried }) => isBuried(FOE),
  rampart: ({ count, hurt }) => count('blast') === 2 && hurt(PLAYER) === 0,
  excavator: drops,
  mudslide: ({ isBuried }) => isBuried(FOE),
  shaft: drops,
  landslide: (demo) => demo.isBuried(FOE) && hits(demo),
  sealant: ({ all }) => new Set(all('sealed').map(({ color }) => color)).size === 2,
  'fault-seed': plants,
  quake: (demo) => demo.count('ruptured') === 2 && ruptures(demo),
  conductor: (demo) => goesOnToHit(demo) && demo.hurt(FOE, 'shell') > 0,
  dye: ({ first, last }) =>
    [first, last].map(({ cracks }) => new Set(cracks.map(({ tint }) => tint)).size).join() === '2,1',
  taproot: plants,
  geyser: (demo) => demo.count('sealed') === 1 && demo.count('blast') > 4 && hits(demo),
  omen: ({ hurts }) => Number(hurts(FOE)[1]) > 2 * Number(hurts(FOE)[0]),
  fever: ({ hurt }) => hurt(FOE) > 2 * WEAPONS.fever.damage,
  lullaby: ({ hurts, count, frames }) =>
    hurts(PLAYER).filter(Boolean).length === 2 &&
    count('diceRolled') === 1 &&
    frames.some(({ dice }) => dice.length > 0),
  ram: (demo) => demo.change(FOE, 'x') > 0 && drops(demo),
  jammer: ({ hurt }) => hurt(PLAYER) > 0 && hurt(PLAYER) < WEAPONS.missile.damage / 2,
  siphon: ({ change }) => change(PLAYER, 'health') > 0 && change(PLAYER, 'shield') > 0,
  'gravity-well': ({ hurts }) => Number(hurts(FOE)[1]) > 0,

  shield: absorbs,
  'heavy-shield': absorbs,
  parachute: (demo) => spares(demo) && demo.all('tankLanded').some(({ parachute }) => parachute),
  'repair-kit': ({ change }) => change(PLAYER, 'health') > 0,
  deflector: stops,
  'point-defence': stops,
  decoy: (demo) => spares(demo) && demo.count('tankDestroyed') === 1,
  anchor: ({ hurt, change }) => hurt(PLAYER) > 0 && change(PLAYER, 'x') === 0,
  ward: ({ count, all }) =>
    count('fired') === 2 &&
    all('madnessChanged')
      .map(({ cause }) => cause)
      .join() === 'whisper',
  fuel: ({ change }) => change(PLAYER, 'x') > 100,
  teleport: ({ change }) => change(PLAYER, 'x') < -100,
  'jump-jets': ({ change }) => change(PLAYER, 'y') < -50,
  swap: (demo) => demo.change(PLAYER, 'x') === -demo.change(FOE, 'x') && ruptures(demo),
  'tint-switch': ({ count }) => count('sealed') === 1,
  'wind-fan': missesThenHits,
  rangefinder: ({ frames }) => new Set(frames.map(({ arc }) => arc.length)).size === 3,
  'loaded-die': ({ all }) => all('fired')[0]?.successes === 2,
  sedative: ({ first, last }) => Number(last.madness) < Number(first.madness),
};

describe.each(RULESET_IDS)('on ruleset %i', (id) => {
  const rules = rulesetOf(id);
  test.each([rules.sidearm, ...rules.pools.wares])(
    'the demonstration of %s shows it at work, within the picture',
    async (ware) => {
      const film = await demonstrate(rules, ware);
      const demo = study(film);
      expect(demo).toSatisfy(CLAIMS[ware]);
      for (const { x, y } of demo.last.tanks)
        expect([x > 0, x < SET.width, y > SET.top]).not.toContain(false);
      expect(film.still).toBeGreaterThan(10);
      expect(film.still).toBeLessThan(film.frames.length);
    },
  );
});

test('a demonstration is of the weapon as its ruleset has it', async () => {
  const rules = rulesetOf(NEWEST_RULES);
  const retuned = {
    ...rules,
    weapons: { ...rules.weapons, missile: { ...rules.weapons.missile, damage: 61 } },
  };
  expect(study(await demonstrate(retuned, 'missile')).hurt(FOE, 'shell')).toBe(61);
});

test('filming lets other work through', async () => {
  let wasInterrupted = false;
  setImmediate(() => (wasInterrupted = true));
  await demonstrate(rulesetOf(NEWEST_RULES), 'nuke');
  expect(wasInterrupted).toBe(true);
});
