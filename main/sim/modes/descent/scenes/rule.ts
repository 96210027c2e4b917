import type { Boon } from '@shared/content/descent/boons';
import type { SceneView, SceneViewOf } from '@shared/descentView';
import type { Objection, Say } from '@shared/messages/message';
import type { Offer, SceneOf } from '../../../model/descent';
import type { Traveller } from '../traveller';

export type SceneKind = SceneView['kind'];

export interface SceneRule<Kind extends SceneKind> {
  /** Pure. A scene with nothing to offer is passed over. */
  offers: (traveller: Traveller, scene: SceneOf<Kind>) => Offer[];
  /** The scene is over by then, unless this puts it back. The offer's boons are given afterwards. */
  take?: (traveller: Traveller, scene: SceneOf<Kind>, id: string) => void;
  view: (traveller: Traveller, scene: SceneOf<Kind>, say: Say) => Omit<SceneViewOf<Kind>, 'offers'>;
}

export type SceneRules<Kind extends SceneKind> = { [Each in Kind]: SceneRule<Each> };

export const offer = (
  id: string,
  boons: readonly Boon[] = [],
  refusal: Objection = null,
  price = 0,
): Offer => ({
  id,
  price,
  boons,
  refusal,
});

/** The number that an offer's id ends with. */
export const numberIn = (id: string): number => Number(id.slice(id.lastIndexOf('-') + 1));
