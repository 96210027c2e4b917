// The loops on the cards of weapons and items.
import { setImmediate as breathe } from 'node:timers/promises';
import type { WareId } from '@shared/commands';
import type { Demonstration } from '@shared/demonstration';
import type { Ruleset } from '../sim/model/ruleset';
import { Camera } from './camera';
import { perform } from './performance';
import { ITEM_SCENES } from './scenes/items';
import { WEAPON_SCENES } from './scenes/weapons';
import { stageScene } from './staging';

const SCENES = { ...WEAPON_SCENES, ...ITEM_SCENES };
const FRAMES_AT_A_TIME = 10;

/** It is filmed a few frames at a time, so that a purchase never waits for it. */
export async function demonstrate(rules: Ruleset, ware: WareId): Promise<Demonstration> {
  const scene = SCENES[ware];
  const actor = stageScene(rules, scene, ware);
  const camera = new Camera(actor, scene, ware);
  let frames = 0;
  for (const props of perform(actor, scene)) {
    camera.shoot(props);
    if (++frames % FRAMES_AT_A_TIME === 0) await breathe();
  }
  return camera.develop();
}
