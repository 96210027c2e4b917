// What each kind of weapon does where its shell ends.
import { FIELD_WIDTH, hullCentre, TANK } from '@shared/content/field';
import type { ByKind, Payload } from '@shared/content/weaponParts';
import { clamp, distance, fan, type Point } from '@shared/math';
import type { WeaponFigures } from '@shared/view';
import { carve, heapDirt, raiseWall } from '../terrain/terrain';
import { announceBlast, blastRadius, explode, hurtBodiesInBlast, isSoaked, isTouched, scorch } from './blast';
import { ruptureCracks, sealCracks } from './crackEffects';
import { addChild, type Shell, type Strike } from './shot';
import { isAliveOrLingers } from './sides';

interface Mechanism<Part> {
  detonate: (strike: Strike, at: Point, part: Part, shell: Shell) => void;
  /** For the view. Unless these say otherwise, it seals its own tint and ruptures what its blast touches. */
  seals?: WeaponFigures['seals'];
  reach?: (part: Part) => number;
}

const BOMBLET_LIFT = 4;
const FLAME = { scatter: 0.3, lift: 1.2 };
const HOP_STRIDE = 1.3;
const AIR_STRIKE = { height: -60, stagger: 45, speed: 8 };
const LEAVES_CRACKS_ALONE = { seals: 'none', reach: () => 0 } as const;

/** Children start outside every hull and shield, or a direct hit would set them all off at once. */
function clearOfBodies({ rules, field }: Strike, at: Point): Point {
  const struck = field.bodies.find(
    (body) => isAliveOrLingers(rules, body) && distance(hullCentre(body), at) <= TANK.shieldRadius,
  );
  return { x: at.x, y: struck ? hullCentre(struck).y - TANK.shieldRadius - 1 : at.y - 2 };
}

function announceSplit({ shot, events }: Strike, at: Point): void {
  shot.impact ??= at;
  events.push({ type: 'split', weapon: shot.weapon, at });
}

function scatter(strike: Strike, shell: Shell, count: number, spread: number, lift: number): void {
  const start = clearOfBodies(strike, shell);
  announceSplit(strike, { x: shell.x, y: shell.y });
  fan(count).forEach((offset, index) => {
    addChild(strike.shot, shell, { ...start, vx: offset * spread, vy: -lift * (index % 2 === 0 ? 1 : 1.15) });
  });
}

type Payloads = ByKind<Payload>;

const PAYLOADS: { [Kind in keyof Payloads]: Mechanism<Payloads[Kind]> } = {
  blast: { detonate: explode },
  // The crack is planted once the dust has settled, since that draws on chance and a shot holds none.
  seed: { detonate: explode },
  marker: { ...LEAVES_CRACKS_ALONE, detonate: (strike, at) => announceBlast(strike, at) },
  dirt: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at) {
      announceBlast(strike, at);
      heapDirt(strike.field.terrain, at, blastRadius(strike));
    },
  },
  wall: {
    ...LEAVES_CRACKS_ALONE,
    detonate(strike, at, { height }) {
      announceBlast(strike, at);
      raiseWall(strike.field.terrain, at, blastRadius(strike), height);
    },
  },
  sealant: {
    seals: 'any',
    reach: () => 0,
    detonate(strike, at) {
      announceBlast(strike, at);
      sealCracks(strike, at, (cell) => isSoaked(strike, cell, at));
    },
  },
  quake: {
    seals: 'none',
    reach: ({ reach }) => reach,
    detonate(strike, at, part) {
      const reach = part.reach * strike.shot.charge.radiusScale;
      announceBlast(strike, at, reach);
      hurtBodiesInBlast(strike, at);
      ruptureCracks(strike, (cell) => isTouched(cell, at, reach));
      carve(strike.field.terrain, at, blastRadius(strike));
    },
  },
  fire: {
    detonate(strike, at, { count }, shell) {
      if (shell.depth === 0) scatter(strike, shell, count, FLAME.scatter, FLAME.lift);
      else scorch(strike, at);
    },
  },
  airStrike: {
    detonate(strike, at, { count, spacing }, shell) {
      if (shell.depth > 0) {
        explode(strike, at);
        return;
      }
      announceSplit(strike, at);
      fan(count).forEach((offset, index) => {
        const x = clamp(at.x + offset * spacing, 0, FIELD_WIDTH);
        const y = AIR_STRIKE.height - index * AIR_STRIKE.stagger;
        addChild(strike.shot, shell, { x, y, vx: 0, vy: AIR_STRIKE.speed });
      });
    },
  },
  bomblets: {
    detonate(strike, at, part, shell) {
      explode(strike, at);
      if (shell.depth === 0) scatter(strike, shell, part.count, part.scatter, BOMBLET_LIFT);
    },
  },
  hop: {
    detonate(strike, at, { hops, speed }, shell) {
      explode(strike, at);
      if (shell.depth >= hops) return;
      const vx = shell.vx < 0 ? -HOP_STRIDE : HOP_STRIDE;
      addChild(strike.shot, shell, { ...clearOfBodies(strike, at), vx, vy: -speed });
    },
  },
};

export const payloadOf = <Kind extends keyof Payloads>({ kind }: { kind: Kind }): Mechanism<Payloads[Kind]> =>
  PAYLOADS[kind];

export function detonate(strike: Strike, shell: Shell): void {
  const { payload } = strike.weapon;
  shell.spent = true;
  payloadOf(payload).detonate(strike, { x: shell.x, y: shell.y }, payload, shell);
}
