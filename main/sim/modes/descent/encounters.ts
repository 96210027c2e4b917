// The field and the enemies of a fight. Both come from the seed and the place on the map alone.
import { AIMS } from '@shared/content/descent/aims';
import type { BossId, FoeId, RivalId } from '@shared/content/descent/bestiary';
import { ARENAS, BOSS_CLOCK_MS } from '@shared/content/descent/bosses';
import { COUNTRIES, LAYOUT } from '@shared/content/descent/fields';
import { FOE_RULES, FOES } from '@shared/content/descent/foes';
import { FORMS, STAGES } from '@shared/content/descent/forms';
import { RIVALS } from '@shared/content/descent/rivals';
import { actId, type Fight } from '@shared/content/descent/route';
import type { Framed } from '@shared/content/field';
import { sum } from '@shared/math';
import type { RoundBrief } from '@shared/view';
import { beginAim } from '../../foes/aims';
import { enlisted } from '../../foes/foe';
import { beginFoes } from '../../foes/review';
import { ask } from '../../model/effect';
import type { Encounter } from '../../model/mode';
import { seededStream, type Play, type Ruled } from '../../model/play';
import { isIn, type Ruleset } from '../../model/ruleset';
import { pick, type Stream } from '../../random';
import { PLAYER } from '../duel';
import { drawArena, drawField, type Field } from './field';
import { rivalSeat } from './rivals';

const FOE_TEAM = 1;
/** Long enough for a boss's throes. */
const BOSS_FINALE_TICKS = 200;

type Enemy = Fight['enemies'][number];
type Placed = Encounter['bodies'][number];

const isBoss = (enemy: Enemy | undefined): enemy is BossId => !!enemy && isIn(ARENAS, enemy);
const isFoe = (enemy: FoeId | RivalId): enemy is FoeId => isIn(FOES, enemy);

const actOf = ({ state }: Ruled): number => state.descent?.act ?? 1;

const streamFor = (run: Ruled, name: string): Stream =>
  seededStream(run.state.setup, actOf(run), run.state.descent?.route.at(-1)?.node ?? 'start', name);

function settingOf(run: Ruled) {
  const country = COUNTRIES[actId(actOf(run))];
  const stream = streamFor(run, 'setting');
  const isArena = isBoss(run.state.descent?.fight?.enemies[0]);
  const landscape = isArena ? 'hills' : pick(stream, country.landscapes);
  return { country, landscape, sky: isArena ? country.skies[0] : pick(stream, country.skies) } as const;
}

/** By how deep it is met, how many fight beside it, and the fight's aim. */
function strengthOf(foe: FoeId, act: number, { enemies, aim }: Fight): { hull: number; force: number } {
  const scale = (figure: 'hull' | 'force'): number =>
    (FOE_RULES.veteran[figure][act - FOES[foe].act] ?? 1) *
    (FOE_RULES.crowd[figure].at(Math.min(enemies.length, 3) - 1) ?? 1);
  return {
    hull: Math.round(FOES[foe].hull * scale('hull') * (aim ? AIMS[aim].hull : 1)),
    force: scale('force'),
  };
}

function hullOf(enemy: Enemy, act: number, fight: Fight): number {
  if (isBoss(enemy))
    return sum(ARENAS[enemy].parts.map(({ form, isHeart }) => (isHeart ? FOES[form].hull : 0)));
  return isFoe(enemy) ? strengthOf(enemy, act, fight).hull : RIVALS[enemy].hull;
}

export function fightBrief(run: Ruled, round: number): RoundBrief {
  const { country, landscape, sky } = settingOf(run);
  const { tier, windRange, rank } = country;
  const fight = run.state.descent?.fight;
  return {
    number: round,
    tier,
    enemyHealth: fight ? sum(fight.enemies.map((enemy) => hullOf(enemy, actOf(run), fight))) : 0,
    windRange,
    rank,
    enemyWeapons: [],
    landscape,
    ...ask(run, null, 'setting', { walls: sky.walls, weather: sky.weather ?? null, scenery: sky.scenery }),
  };
}

/** Its bodies act by their deeds, so the seat itself has no gun. */
const foeSeat = (rules: Ruleset): Encounter['enemies'][number] => ({
  team: FOE_TEAM,
  id: 'foe',
  weapons: [rules.sidearm],
  force: 1,
});

type Side = Pick<Encounter, 'enemies' | 'bodies' | 'openingRoots'>;

function bossSide({ rules }: Ruled, boss: BossId, places: readonly Framed[]): Side {
  const { parts, openingRoots } = ARENAS[boss];
  const bodies = parts.map(({ form, isHeart }, index): Placed => {
    const place = places[index] ?? { x: 0, y: 0 };
    const { hull } = FOES[form];
    // The player's body is the first, and the boss's own comes next.
    const traits = { ...enlisted(form, place, hull, 1), ...(!isHeart && { master: PLAYER + 1 }) };
    return { seat: PLAYER + 1, x: place.x, health: hull, traits };
  });
  return { enemies: [foeSeat(rules)], bodies, openingRoots };
}

function squadSide(
  run: Ruled,
  fight: Fight,
  squad: readonly (FoeId | RivalId)[],
  places: readonly Framed[],
): Side {
  const side: Side = { enemies: [], bodies: [], openingRoots: LAYOUT.openingRoots };
  squad.forEach((enemy, index) => {
    const place = places[index] ?? { x: 0, y: 0 };
    const at = { seat: PLAYER + 1 + index, x: place.x };
    if (isFoe(enemy)) {
      const { hull, force } = strengthOf(enemy, actOf(run), fight);
      side.enemies.push(foeSeat(run.rules));
      side.bodies.push({ ...at, health: hull, traits: enlisted(enemy, place, hull, force) });
    } else {
      side.enemies.push({ ...rivalSeat(run, enemy), team: FOE_TEAM });
      side.bodies.push({ ...at, health: RIVALS[enemy].hull, traits: { form: enemy, frame: FORMS[enemy] } });
    }
  });
  return side;
}

function openFray(play: Play, { enemies: [boss], aim }: Fight, wells: Field['wells']): void {
  const { battle } = play;
  const hearts = battle.bodies.flatMap(({ mind, master }, id) => (mind && master === undefined ? [id] : []));
  battle.objects = [...battle.objects, ...wells];
  if (hearts.length === 0) return;
  if (isBoss(boss) && ARENAS[boss].openingRoots === 0) battle.nextRootAtMs = Number.MAX_SAFE_INTEGER;
  battle.sealedCellIds = [];
  battle.fray = {
    boss: isBoss(boss) ? { id: boss, stage: STAGES[boss][0], hearts } : null,
    aim: aim && beginAim(play, aim),
    fury: 0,
  };
  beginFoes(play);
}

export function encounterOf(run: Ruled, round: number, fight: Fight): Encounter {
  const { rules } = run;
  const brief = fightBrief(run, round);
  const { country, sky } = settingOf(run);
  const stream = streamFor(run, 'field');
  const boss = fight.enemies.find(isBoss);
  const squad = fight.enemies.filter((enemy) => !isBoss(enemy));
  const field: Omit<Field, 'beacon'> & Partial<Field> = boss
    ? drawArena(boss, stream)
    : drawField(rules, brief, country, { forms: squad, hasWell: sky.hasWell ?? false }, stream);
  const side = boss ? bossSide(run, boss, field.places) : squadSide(run, fight, squad, field.places);
  const beacon = {
    seat: PLAYER,
    health: AIMS.beacon.beaconHull,
    vital: false,
    traits: { form: 'beacon', frame: FORMS.beacon },
  } as const;
  return {
    ...side,
    terrain: field.terrain,
    bodies: [
      { seat: PLAYER, x: field.home.x, health: rules.tuning.playerHealth },
      ...side.bodies,
      ...(fight.aim === 'beacon' && field.beacon ? [{ ...beacon, x: field.beacon.x }] : []),
    ],
    terms: {
      windRange: brief.windRange,
      rank: brief.rank,
      moneyMultiplier: 0,
      victoryBonus: 0,
      order: [PLAYER, ...side.enemies.map((_, index) => PLAYER + 1 + index)],
      ...(boss && { roundMs: BOSS_CLOCK_MS, finaleTicks: BOSS_FINALE_TICKS }),
    },
    buriedRows: LAYOUT.buriedRows,
    prepare: (play) => openFray(play, fight, field.wells),
  };
}
