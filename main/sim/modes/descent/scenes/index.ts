// Everything that is decided between fights is a scene, with offers of which one is taken.
import type { Offer, SceneOf } from '../../../model/descent';
import { ask } from '../../../model/effect';
import { PLAYER } from '../../duel';
import type { Traveller } from '../traveller';
import { EVENT_SCENES } from './events';
import { ROAD } from './road';
import type { SceneKind, SceneRule, SceneRules } from './rule';
import { SHOP } from './shop';
import { WORKSHOP } from './workshop';

const SCENES: SceneRules<SceneKind> = { ...ROAD, ...SHOP, ...EVENT_SCENES, ...WORKSHOP };

export const ruleOf = <Kind extends SceneKind>({ kind }: { kind: Kind }): SceneRule<Kind> => SCENES[kind];

export const offersOf = (traveller: Traveller, scene: SceneOf<SceneKind>): readonly Offer[] =>
  ask(traveller, PLAYER, 'offers', { scene: scene.kind, offers: ruleOf(scene).offers(traveller, scene) })
    .offers;

/** Null in a fight. */
export function sceneShown({ descent: { scenes, fight } }: Traveller): SceneOf<SceneKind> | null {
  const [scene] = scenes;
  return fight || !scene || scene.kind === 'fight' ? null : scene;
}
