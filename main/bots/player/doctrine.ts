import type { WareId } from '@shared/commands';
import type { ItemId } from '@shared/content/items';
import type { WeaponId } from '@shared/content/weapons';
import type { PhaseViewOf, RunView } from '@shared/view';
import type { Prediction } from '../../sim/artillery/predict';
import type { Outlook, Picture } from './outlook';

/** What a bot buys and reaches for. Aiming, dice and driving are the same under each. */
export interface Doctrine {
  /** In order of preference. */
  elevations: readonly number[];
  nextPurchase: (view: RunView, shop: PhaseViewOf<'shop'>) => WareId | undefined;
  chooseItem: (outlook: Outlook, phase: PhaseViewOf<'aim'>) => ItemId | undefined;
  /** Which of the weapons that are ready it weighs against the enemy. */
  attackers: (outlook: Outlook, ready: WeaponId[]) => WeaponId[];
  /** Whether it also tries this weapon aimed short. */
  leads: (outlook: Outlook, weapon: WeaponId) => boolean;
  /** Whether it drops a shot that, even on target, is no better than one that it has weighed. */
  dismisses: boolean;
  ammunitionCost: (outlook: Outlook, weapon: WeaponId) => number;
  /** Of what a shot does besides damage and seals. */
  sideWorth: (picture: Picture, prediction: Prediction) => number;
}
