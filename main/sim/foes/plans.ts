// The deeds that more than one kind of enemy plans.
import { cellCentre, TINTS, type Tint } from '@shared/content/cracks';
import { FOE_RULES } from '@shared/content/descent/foes';
import { FORMS, type FoeFormId } from '@shared/content/descent/forms';
import { FIELD_WIDTH } from '@shared/content/field';
import type { Deed, DeedOf } from '@shared/foeView';
import { clamp, minBy } from '@shared/math';
import { bodyOf } from '../artillery/battlefield';
import { plainCharge } from '../artillery/charge';
import { figuresOf } from '../artillery/figures';
import type { CrackCell } from '../cracks/graph';
import { pick, randomInt } from '../random';
import { forceOf, foesOf, isDue, playerOf, quarryOf, type Foe } from './foe';
import { groundAt, isVacant, standAt, vacancy } from './ground';

export function shot(foe: Foe, gun = foe.row.gun): DeedOf<'fire'> | null {
  if (!gun) return null;
  const { rules } = foe.play;
  const { blasts } = figuresOf(rules.weapons[gun.weapon], plainCharge(rules.tuning));
  const damage = Math.ceil(gun.damage * forceOf(foe));
  return { kind: 'fire', weapon: gun.weapon, target: quarryOf(foe), damage, blasts, ring: null };
}

export function ringedShot(foe: Foe): Deed | null {
  const { play } = foe;
  const deed = shot(foe);
  if (!deed) return null;
  const offset = randomInt(play.state.streams.ai, -FOE_RULES.ringOffset, FOE_RULES.ringOffset);
  const at = groundAt(play, clamp(bodyOf(play.battle, deed.target).x + offset, 0, FIELD_WIDTH));
  return { ...deed, ring: { ...at, radius: play.rules.weapons[deed.weapon].radius } };
}

export const RELOADING: Deed = { kind: 'wait', why: 'reloading' };

/** A ring on every other turn. */
export const shelling = (foe: Foe): Deed | null => (isDue(foe, 2) ? ringedShot(foe) : RELOADING);

export const chant = ({ play }: Foe, amount: number): Deed => ({
  kind: 'madden',
  target: playerOf(play).tankId,
  amount,
});

export const anyTint = ({ play }: Foe): Tint => pick(play.state.streams.ai, TINTS);

export const planting = (foe: Foe, x: number, tint = anyTint(foe)): Deed => ({
  kind: 'plant',
  at: groundAt(foe.play, x),
  tint,
});

/** It has the tint of the player's next shell, so that it can be sealed before it is set off. */
export function undermining(foe: Foe): Deed {
  const { tank, kit } = playerOf(foe.play);
  return planting(foe, tank.x, kit.tints[1]);
}

const NEST = { nearest: 200, furthest: 620 };

/** From the nearest root that has room over it. With none, it plants one. */
export function hatching(foe: Foe, form: FoeFormId): Deed | null {
  const { play, body } = foe;
  const young = { x: 0, y: 0, frame: FORMS[form] };
  const isFree = (cell: CrackCell): boolean =>
    cell.isRoot &&
    isVacant(play, young, cellCentre(cell).x) &&
    foesOf(play).every(({ mind }) => mind.cellId !== cell.id);
  const root = minBy(play.battle.crackCells.filter(isFree), (cell) => Math.abs(cellCentre(cell).x - body.x));
  if (root) return { kind: 'hatch', form, at: standAt(play, young, cellCentre(root).x), cellId: root.id };
  const x = nestFor(foe, form);
  return x === null ? null : planting(foe, x);
}

export const nestFor = ({ play, body }: Foe, form: FoeFormId): number | null =>
  vacancy(play, { x: 0, y: 0, frame: FORMS[form] }, body.x, NEST.nearest, NEST.furthest);
