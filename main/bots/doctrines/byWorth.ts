// From ruleset 2 on, bots buy and fire by predicted worth. They value each kind of effect, and know no ware by name.
import type { WareId } from '@shared/commands';
import { isUnlimited, type WeaponId } from '@shared/content/weapons';
import { maxBy } from '@shared/math';
import type { PhaseViewOf, RunView } from '@shared/view';
import { rulesetOf } from '../../sim';
import type { Stream } from '../../sim/random';
import type { Doctrine } from '../player/doctrine';
import type { Hand } from '../player/hand';
import type { Persona } from '../player/personas';
import { conclude, type Thought } from '../player/thought';
import { itemWorth, needNow } from './itemWorth';
import { imagine, rehearse } from './rehearsal';
import { shoppingList } from './shopping';
import { sideWorth } from './sideWorth';
import { spendingCost } from './stakes';

/** The low ones pass under a ceiling. */
const ELEVATIONS = [50, 58, 66, 40, 74, 30, 82];

export function* weighPurchases(
  persona: Persona,
  view: RunView,
  { offers, preview }: Pick<PhaseViewOf<'shop'>, 'offers' | 'preview'>,
  stream: Stream,
): Thought<WareId[]> {
  if (!preview) return [];
  const picture = imagine({ persona, rules: rulesetOf(view.setup.rules), view }, preview);
  yield;
  const occasions = yield* rehearse(picture, ELEVATIONS, stream);
  yield;
  return yield* shoppingList(picture, occasions, offers);
}

export function byWorth(persona: Persona, hand: Hand, stream: Stream, onlyWeapon?: WeaponId): Doctrine {
  let errand = { round: 0, list: [] as WareId[] };
  return {
    elevations: ELEVATIONS,
    nextPurchase(view, { offers, preview }) {
      if (errand.round !== view.round.number) {
        const allowed = offers.filter(({ ware, figures }) => !onlyWeapon || !figures || ware === onlyWeapon);
        const list = conclude(weighPurchases(persona, view, { offers: allowed, preview }, stream));
        errand = { round: view.round.number, list };
      }
      const next = errand.list.shift();
      return offers.find(({ ware, refusal }) => ware === next && !refusal)?.ware;
    },
    chooseItem(outlook, phase) {
      const usable = outlook.view.player.items.filter(({ refusal }) => !refusal);
      if (usable.length === 0) return undefined;
      const need = needNow(outlook, phase, hand.shotsAtEnemy(outlook));
      const uses = usable.map(({ item }) => {
        const row = outlook.rules.items[item];
        return { item, gain: itemWorth(outlook, need, row) - spendingCost(outlook, row.price) };
      });
      return maxBy(
        uses.filter(({ gain }) => gain > 0),
        ({ gain }) => gain,
      )?.item;
    },
    attackers: ({ rules }, ready) =>
      ready.filter((id) => ['attack', 'cover'].includes(rules.weapons[id].use)),
    leads({ rules }, id) {
      const { ground, payload } = rules.weapons[id];
      return ground.kind !== 'burst' || payload.kind === 'hop';
    },
    dismisses: true,
    ammunitionCost(outlook, id) {
      const weapon = outlook.rules.weapons[id];
      return isUnlimited(weapon) ? 0 : spendingCost(outlook, weapon.price / weapon.pack);
    },
    sideWorth,
  };
}
