// Where a duel starts: on either side, near or far, above or below, in the open or in cover. Always fair.
import { FIELD_WIDTH, hullCentre, MAX_POWER, STARTS } from '@shared/content/field';
import { clamp } from '@shared/math';
import type { RoundBrief } from '@shared/view';
import { PLAIN_SHELL, solveAim } from '../ai/solver';
import { bodyOf, type Battlefield } from '../artillery/battlefield';
import { plainCharge } from '../artillery/charge';
import { predictShot } from '../artillery/predict';
import { freshBody } from '../model/battle';
import type { Ruleset } from '../model/ruleset';
import { pick, randomInt, type Stream } from '../random';
import { contourOf, generateTerrain, HIGHEST, LOWEST, terrainOf } from '../terrain/landscapes';
import { COVERS, withStands, type Stand } from '../terrain/stands';
import { standingHeight, type Terrain } from '../terrain/terrain';

const SPREAD = { ...STARTS.later, covers: [...COVERS, 'open'] } as const;
const KIND_SPREAD = { ...STARTS.first, covers: ['open'] } as const;
const EDGE = 75;
/** No tank stands so high that its name would meet the HUD. */
const HIGHEST_STAND = HIGHEST + 15;
/** A slope between the two is never steeper than this. */
const STEEPEST = 0.55;
const ELEVATIONS = [50, 40, 60, 68, 75];
/** A shot that needs more than this leaves no room to correct it. */
const MOST_POWER = 0.98 * MAX_POWER;
const ATTEMPTS = 40;

function drawStands(round: number, stream: Stream): [Stand, Stand] {
  const { nearest, furthest, mostRise, covers } = round === 1 ? KIND_SPREAD : SPREAD;
  const range = randomInt(stream, nearest, furthest);
  const left = randomInt(stream, EDGE, FIELD_WIDTH - EDGE - range);
  const rise = Math.round(clamp(randomInt(stream, -mostRise, mostRise), -range * STEEPEST, range * STEEPEST));
  const top = randomInt(stream, HIGHEST_STAND, LOWEST - Math.abs(rise));
  const stands: [Stand, Stand] = [
    { x: left, y: top + Math.max(0, rise), cover: pick(stream, covers) },
    { x: left + range, y: top + Math.max(0, -rise), cover: pick(stream, covers) },
  ];
  return pick(stream, [stands, [stands[1], stands[0]]]);
}

/** Whether one tank can hit the other with the free shot, and come to no harm. */
function canReach(rules: Ruleset, field: Battlefield, owner: number, wind: number): boolean {
  const [tank, target] = [bodyOf(field, owner), hullCentre(bodyOf(field, 1 - owner))];
  return ELEVATIONS.some((elevation) => {
    const aim = solveAim(tank, target, elevation, PLAIN_SHELL, {
      wind,
      walls: rules.walls[field.walls],
      objects: [],
    });
    if (aim.power > MOST_POWER) return false;
    const firing = { owner, weapon: rules.sidearm, aim, charge: plainCharge(rules.tuning), armour: [] };
    const { report } = predictShot(rules, field, firing, wind);
    return report.damage >= rules.weapons[rules.sidearm].damage && report.selfDamage === 0;
  });
}

function isFair(
  rules: Ruleset,
  { walls, windRange }: RoundBrief,
  terrain: Terrain,
  starts: number[],
): boolean {
  const bodies = starts.map((x, seat) =>
    freshBody({ x, y: standingHeight(terrain, x) }, seat, seat, rules.tuning.playerHealth),
  );
  const field = { terrain, crackCells: [], crackTimeMs: 0, bodies, objects: [], wind: 0, walls };
  return [0, 1].every((owner) =>
    [-windRange, windRange].every((wind) => canReach(rules, field, owner, wind)),
  );
}

export const variedStarts: Ruleset['layOut'] = (rules, brief, stream) => {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const stands = drawStands(brief.number, stream);
    const starts = stands.map(({ x }) => x);
    const terrain = terrainOf(
      withStands(contourOf(brief.landscape, stream, (stands[0].x + stands[1].x) / 2), stands),
    );
    if (isFair(rules, brief, terrain, starts)) return { terrain, starts };
  }
  return generateTerrain('hills', stream);
};
