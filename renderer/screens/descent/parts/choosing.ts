import { send } from '@renderer/game/connection';
import type { OfferView } from '@shared/descentView';
import { create } from 'zustand';

/** An offer that would end the run, while the player is asked whether they mean it. */
export const useFatalOffer = create<{ offer: OfferView | null }>()(() => ({ offer: null }));

export const take = ({ id }: OfferView): void => send({ type: 'choose', option: id });

export function choose(offer: OfferView): void {
  if (offer.fatal) useFatalOffer.setState({ offer });
  else take(offer);
}

export const offerNamed = ({ offers }: { offers: OfferView[] }, id: string): OfferView | undefined =>
  offers.find((offer) => offer.id === id);
