// What each kind of weapon does where its shell ends.
import { FIELD_WIDTH, hullCentre, TANK } from '@shared/content/field';
import { WEAPONS } from '@shared/content/weapons';
import { clamp, distance, type Point } from '@shared/math';
import { carve, heapDirt, raiseWall } from '../terrain/terrain';
import { announceBlast, blastRadius, explode, hurtTanksInBlast, isSoaked, isTouched, scorch } from './blast';
import { ruptureCracks, sealCracks } from './crackEffects';
import { addShell, type Scene, type Shell } from './shot';

const BOMBLET_LIFT = 4;
const FLAME = { scatter: 0.3, lift: 1.2 };
const HOP_STRIDE = 1.3;
const STRIKE = { height: -60, stagger: 45, speed: 8 };

/** Offsets that centre `count` things on zero, one apart. */
export const fan = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index - (count - 1) / 2);

/** Children start outside every hull and shield, or a direct hit would set them all off at once. */
function clearOfTanks({ field }: Scene, at: Point): Point {
  const struck = field.tanks.find((tank) => distance(hullCentre(tank), at) <= TANK.shieldRadius);
  return { x: at.x, y: struck ? hullCentre(struck).y - TANK.shieldRadius - 1 : at.y - 2 };
}

function scatter(scene: Scene, at: Point, count: number, spread: number, lift: number): void {
  const { shot, events } = scene;
  const start = clearOfTanks(scene, at);
  shot.impact ??= at;
  events.push({ type: 'split', weapon: shot.weapon, at });
  fan(count).forEach((offset, index) => {
    addShell(shot, { ...start, vx: offset * spread, vy: -lift * (index % 2 === 0 ? 1 : 1.15) }, 1);
  });
}

function callAirStrike({ shot, events }: Scene, at: Point, spacing: number): void {
  shot.impact ??= at;
  events.push({ type: 'split', weapon: shot.weapon, at });
  fan(WEAPONS[shot.weapon].blasts).forEach((offset, index) => {
    const x = clamp(at.x + offset * spacing, 0, FIELD_WIDTH);
    addShell(shot, { x, y: STRIKE.height - index * STRIKE.stagger, vx: 0, vy: STRIKE.speed }, 1);
  });
}

export function detonate(scene: Scene, shell: Shell): void {
  const { field, shot } = scene;
  const { behaviour, blasts } = WEAPONS[shot.weapon];
  const at = { x: shell.x, y: shell.y };
  const isFirst = shell.generation === 0;
  shell.spent = true;

  switch (behaviour.kind) {
    case 'tracer':
      announceBlast(scene, at);
      break;
    case 'dirt':
      announceBlast(scene, at);
      heapDirt(field.terrain, at, blastRadius(shot));
      break;
    case 'wall':
      announceBlast(scene, at);
      raiseWall(field.terrain, at, blastRadius(shot), behaviour.height);
      break;
    case 'sealant':
      announceBlast(scene, at);
      sealCracks(scene, at, (cell) => isSoaked(shot, cell, at));
      break;
    case 'quake':
      announceBlast(scene, at);
      hurtTanksInBlast(scene, at);
      ruptureCracks(scene, (cell) => isTouched(cell, at, behaviour.reach * shot.charge.radiusScale));
      carve(field.terrain, at, blastRadius(shot));
      break;
    case 'napalm':
      if (isFirst) scatter(scene, at, blasts, FLAME.scatter, FLAME.lift);
      else scorch(scene, at);
      break;
    case 'air-strike':
      if (isFirst) callAirStrike(scene, at, behaviour.spacing);
      else explode(scene, at);
      break;
    case 'cluster':
      explode(scene, at);
      if (isFirst) scatter(scene, at, blasts - 1, behaviour.scatter, BOMBLET_LIFT);
      break;
    case 'leapfrog':
      explode(scene, at);
      if (shell.generation < blasts - 1) {
        const hop = {
          ...clearOfTanks(scene, at),
          vx: shell.vx < 0 ? -HOP_STRIDE : HOP_STRIDE,
          vy: -behaviour.hopSpeed,
        };
        addShell(shot, hop, shell.generation + 1);
      }
      break;
    default:
      explode(scene, at);
  }
}
