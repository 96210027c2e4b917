// What each kind of deed does, and what foils it.
import { BOSSES } from '@shared/content/descent/bosses';
import { FOES, TRAITS } from '@shared/content/descent/foes';
import { FORMS, type FoeFormId } from '@shared/content/descent/forms';
import { FIELD_HEIGHT, MOST_TANKS, sizeOf } from '@shared/content/field';
import type { ByKind } from '@shared/content/weapons/parts';
import type { Deed, DeedOf } from '@shared/foeView';
import { bodyOf } from '../artillery/battlefield';
import { mend } from '../artillery/damage';
import { isAloft } from '../artillery/frames';
import { settleObjects } from '../artillery/objects';
import { isAlive } from '../artillery/sides';
import { withoutCrack } from '../cracks/graph';
import { canPlantAt } from '../cracks/roots';
import { armourOf } from '../model/armour';
import { freshBody } from '../model/battle';
import { madden, noteHit } from '../model/condition';
import { raiseWall } from '../terrain/terrain';
import { dealBlow } from './blows';
import { breathe } from './breath';
import { enlisted, forceOf, partsOf, playerOf, quarryOf, strikePose, type Foe } from './foe';
import { crackWith, groundAt, hasRoom, openCrack, roadEnd, standAt, stands } from './ground';

interface DeedRule<Kind> {
  /** As things stand now, so that what is shown stays true. Null once it cannot be done. */
  revise?: (foe: Foe, deed: Kind) => Kind | null;
  /** A deed that drives does this when it has arrived. */
  perform?: (foe: Foe, deed: Kind) => void;
}

type Deeds = ByKind<Deed>;

/** How near its prow must come. */
const RAM_REACH = 45;

/** The cells of a crack that each kind plants, and whether it then grows. */
const PLANTS: Partial<Record<FoeFormId, [cells: number, grows: boolean]>> = {
  sapper: [TRAITS.sapper.cells, true],
  brood: [TRAITS.brood.cells, true],
  rig: [BOSSES.rig.cells, true],
  eye: [BOSSES.eye.cells, true],
  sleeper: [BOSSES.sleeper.cells, true],
};
const SUNG: [number, boolean] = [BOSSES.choir.cells, false];

export function hatch(
  { play, id, body, mind }: Foe,
  { form, at, cellId }: Omit<DeedOf<'hatch'>, 'kind'>,
): void {
  const hull = form === 'mite' ? TRAITS.brood.miteHull : FOES[form].hull;
  const young = {
    ...freshBody(at, body.seat, body.team, hull),
    ...enlisted(form, at, hull, mind.force),
    master: id,
  };
  const tint = crackWith(play, cellId)?.[0]?.color ?? null;
  if (young.mind) Object.assign(young.mind, { cellId, tint });
  play.battle.bodies.push({ ...young, aim: { ...body.aim } });
}

/** Its target is worked out afresh, and so is the ground that it would cross. */
export function ramming(foe: Foe, x: number): DeedOf<'ram'> {
  const target = quarryOf(foe);
  const prey = bodyOf(foe.play.battle, target);
  const to = roadEnd(foe, x);
  const gap = Math.abs(prey.x - to.x) - sizeOf(prey).halfWidth - sizeOf(foe.body).halfWidth;
  return {
    kind: 'ram',
    to,
    target,
    damage: gap <= RAM_REACH ? Math.round(BOSSES.dreadnought.ram * forceOf(foe)) : 0,
  };
}

function arriving<Kind extends DeedOf<'burrow' | 'tunnel'>>({ play, body }: Foe, deed: Kind): Kind | null {
  return hasRoom(play, body, deed.to.x) ? { ...deed, to: standAt(play, body, deed.to.x) } : null;
}

const whileTargetLives = <Kind extends { target: number }>({ play }: Foe, deed: Kind): Kind | null =>
  isAlive(bodyOf(play.battle, deed.target)) ? deed : null;

const DEEDS: { [Kind in keyof Deeds]: DeedRule<Deeds[Kind]> } = {
  fire: {
    revise: (foe, deed) =>
      deed.ring
        ? { ...deed, ring: { ...deed.ring, ...groundAt(foe.play, deed.ring.x) } }
        : { ...deed, target: quarryOf(foe) },
  },
  move: {
    revise(foe, deed) {
      if (isAloft(foe.body)) return deed;
      const to = roadEnd(foe, deed.to.x);
      return to.x === foe.body.x ? null : { ...deed, to };
    },
  },
  ram: {
    revise: (foe, { to }) => ramming(foe, to.x),
    perform({ play, id }, { target, damage }) {
      const player = playerOf(play);
      const armour = armourOf(play);
      const taken = dealBlow(play, id, target, damage, armour);
      if (target !== player.tankId) return;
      noteHit(player, { taken, byFoe: true, relics: armour[target]?.relics ?? [] });
    },
  },
  plant: {
    revise: ({ play }, deed) =>
      canPlantAt(play.battle, deed.at.x) ? { ...deed, at: groundAt(play, deed.at.x) } : null,
    perform: ({ play, mind }, { at, tint }) =>
      void openCrack(play, at.x, tint, ...(PLANTS[mind.kind] ?? SUNG)),
  },
  wall: {
    revise({ play }, deed) {
      const frame = { halfWidth: TRAITS.mason.halfWidth, height: deed.height, stance: 'rooted' } as const;
      return hasRoom(play, { ...deed.at, frame }, deed.at.x) ? deed : null;
    },
    perform({ play: { battle, events } }, { at, height }) {
      const { halfWidth } = TRAITS.mason;
      raiseWall(battle.terrain, at, halfWidth, height);
      settleObjects(battle);
      events.push({ type: 'groundMoved', from: at.x - halfWidth, to: at.x + halfWidth });
    },
  },
  guard: { revise: whileTargetLives },
  spot: {},
  madden: {
    revise: ({ body, mind }, deed) => (body.health + body.shield < mind.plannedWith ? null : deed),
    perform({ play }, { amount }) {
      const player = playerOf(play);
      // Like an enemy's roll, it is an action of its own.
      player.bout.turn.stoppedAtSwirl = false;
      madden(player, amount, 'enemy');
      play.battle.agenda.unshift({ do: 'levelUp', seat: player.seat });
    },
  },
  heal: {
    revise: (foe, deed) => (deed.amount > 0 ? whileTargetLives(foe, deed) : null),
    perform({ play: { battle, events } }, { target, amount: wanted }) {
      const amount = mend(bodyOf(battle, target), wanted);
      if (amount > 0) events.push({ type: 'healed', tank: target, amount, source: 'foe' });
    },
  },
  burrow: {
    revise: arriving,
    perform(foe, { to }) {
      const { body, mind } = foe;
      const y = Math.min(FIELD_HEIGHT, to.y + TRAITS.burrower.depth);
      Object.assign(body, { x: to.x, y, frame: { ...FORMS[mind.kind], stance: 'rooted' } });
      strikePose(foe, 'submerged');
    },
  },
  surface: {
    revise: ({ play, body }, deed) => ({ ...deed, to: standAt(play, body, body.x) }),
    perform(foe, { to }) {
      Object.assign(foe.body, to, { frame: FORMS[foe.mind.kind] });
      strikePose(foe, 'plain');
    },
  },
  tunnel: {
    revise: (foe, deed) => (stands(foe.play, deed.cellId) ? arriving(foe, deed) : null),
    perform(foe, { to, cellId }) {
      const { play, body, mind } = foe;
      for (const part of partsOf(foe)) Object.assign(part.body, standAt(play, part.body, body.x));
      Object.assign(body, to);
      play.battle.crackCells = withoutCrack(play.battle.crackCells, crackWith(play, cellId) ?? []);
      mind.cellId = null;
    },
  },
  hatch: {
    revise({ play }, deed) {
      const young = { ...deed.at, frame: FORMS[deed.form] };
      const canHatch =
        play.battle.bodies.length < MOST_TANKS && stands(play, deed.cellId) && hasRoom(play, young, young.x);
      return canHatch ? { ...deed, at: standAt(play, young, young.x) } : null;
    },
    perform: hatch,
  },
  breathe: { perform: ({ play }, { rise }) => breathe(play, rise) },
  wait: {},
};

export const ruleOf = <Kind extends keyof Deeds>({ kind }: { kind: Kind }): DeedRule<Deeds[Kind]> =>
  DEEDS[kind];

export function foil({ play, id, body }: Foe, deed: Deed): void {
  play.events.push({ type: 'deedFoiled', tank: id, deed, at: { x: body.x, y: body.y } });
}

/** Returns the deeds that can still be done. */
export const revised = (foe: Foe, deeds: readonly Deed[], onFoiled?: typeof foil): Deed[] =>
  deeds.flatMap((deed) => {
    const { revise } = ruleOf(deed);
    const now = revise ? revise(foe, deed) : deed;
    if (!now) onFoiled?.(foe, deed);
    return now ?? [];
  });
