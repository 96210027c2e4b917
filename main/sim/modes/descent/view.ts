import { MOD_IDS } from '@shared/content/descent/mods';
import { DESCENT } from '@shared/content/descent/tuning';
import type { WeaponId } from '@shared/content/weapons';
import type { DescentView, FightView, OfferView, SceneView } from '@shared/descentView';
import { sum } from '@shared/math';
import type { Say } from '@shared/messages/message';
import { figuresOf } from '../../artillery/figures';
import { fitted, misfitOf } from '../../artillery/mods';
import { counterOf } from '../../effects/relics/counters';
import { advance, isMad } from '../../madness/track';
import type { Offer } from '../../model/descent';
import { findOwned } from '../../model/effect';
import { actorOf, seatOf } from '../../model/play';
import { modsOf, shotsOf } from '../../model/rig';
import { chargeOf, valueRoll } from '../../model/worth';
import { amountWithin } from '../../run/items';
import { refusePrice } from '../../run/shop';
import { PLAYER } from '../duel';
import { rivalView } from './rivalView';
import { offersOf, ruleOf, sceneShown } from './scenes';
import { diceOwned } from './scenes/workshop';
import { standingOf } from './style';
import type { Traveller } from './traveller';

const NO_DICE = { successes: 0, tentacles: 0, elders: 0 };

function weaponView(traveller: Traveller, id: WeaponId, say: Say): NonNullable<OfferView['weapon']> {
  const weapon = traveller.rules.weapons[id];
  const charge = chargeOf(traveller, valueRoll(traveller, PLAYER, NO_DICE));
  // Mods are moved between fights alone, and a fight's view is made at every tick.
  const misfits = (traveller.descent.fight ? [] : MOD_IDS).flatMap((mod) => {
    const why = misfitOf(weapon, mod);
    return why ? [[mod, say(why)] as const] : [];
  });
  return {
    shots: shotsOf(traveller, PLAYER, id),
    figures: figuresOf(fitted(weapon, modsOf(traveller, PLAYER, id)), charge),
    misfits: Object.fromEntries(misfits),
  };
}

function offerView(traveller: Traveller, { id, price, boons, refusal, isFatal }: Offer, say: Say): OfferView {
  const { kit } = traveller;
  const objection = refusal ?? refusePrice(kit, price);
  const weapon = boons.find((boon) => boon.kind === 'weapon');
  const madness = sum(boons.map((boon) => (boon.kind === 'madness' ? boon.amount : 0)));
  return {
    id,
    price,
    boons,
    refusal: objection && say(objection),
    weapon: weapon ? weaponView(traveller, weapon.id, say) : null,
    fatal: isFatal ?? (madness > 0 && isMad(advance(kit.madness, madness).slot)),
  };
}

function sceneView(traveller: Traveller, say: Say): SceneView | null {
  const scene = traveller.state.phase.kind === 'choice' && sceneShown(traveller);
  if (!scene) return null;
  const offers = offersOf(traveller, scene).map((offer) => offerView(traveller, offer, say));
  // Each rule's view is of its own kind, which the compiler cannot follow through the table.
  return structuredClone({ ...ruleOf(scene).view(traveller, scene, say), offers }) as SceneView;
}

function fightView(traveller: Traveller): FightView | null {
  const { fight } = traveller.descent;
  if (!fight || !traveller.state.battle) return null;
  const actor = actorOf(traveller, PLAYER);
  const { kind, enemies, aim, goal, reward } = fight;
  const rival = rivalView(actor);
  return {
    kind,
    enemies,
    aim,
    reward,
    goal: goal && { id: goal, pays: DESCENT.pay.goal, standing: standingOf(actor, fight, goal) },
    healing: actor.tank.healing ?? 0,
    ...(rival && { rival }),
  };
}

const itemAmounts = ({ rules }: Traveller) =>
  Object.fromEntries(
    Object.entries(rules.items).map(([id, item]) => [id, amountWithin(item, DESCENT.healing)]),
  ) as DescentView['itemAmounts'];

export const relicsView = ({ state, descent }: Traveller): DescentView['relics'] =>
  descent.relics.map((id) => {
    const own = findOwned(seatOf(state, PLAYER), id);
    return { id, tally: own?.tally ?? 0, counter: own ? counterOf(id, own) : null };
  });

export function descentView(traveller: Traveller, say: Say): DescentView {
  const { descent, rig } = traveller;
  const { act, map, route, hull, maxHull } = descent;
  return {
    act,
    map,
    path: route.filter((stage) => stage.act === act).map(({ node }) => node),
    hull,
    maxHull,
    rack: rig.rack.map(({ weapon, sockets, mods }) => ({
      weapon,
      sockets,
      mods: mods.slice(),
      ...weaponView(traveller, weapon, say),
    })),
    spare: rig.spare.slice(),
    relics: relicsView(traveller),
    dice: diceOwned(traveller).map(({ kind, faces }) => ({ kind, faces: faces.slice() })),
    itemAmounts: itemAmounts(traveller),
    scene: sceneView(traveller, say),
    fight: fightView(traveller),
  };
}
