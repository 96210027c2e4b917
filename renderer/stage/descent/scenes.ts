// The way in to the Descent's art, which is loaded only when a Descent is on screen.
import { actId } from '@shared/content/descent/route';
import type { RunView } from '@shared/view';
import { BattleScene } from '../battleScene';
import type { Breadth } from '../breadth';
import type { Labels } from '../effects/labels';
import type { Look } from '../frame';
import type { Scene } from '../scene';
import { Fight } from './fight';
import { ACTS } from './lands';
import { RoadScene } from './roadScene';

export function openScene(breadth: Breadth, look: Look, labels: Pick<Labels, 'show'>, view: RunView): Scene {
  const { land, vista } = ACTS[actId(view.descent?.act ?? 1)];
  const { battle } = view;
  return battle
    ? new BattleScene(breadth, look, labels, view, battle, new Fight(land, vista, view, battle))
    : new RoadScene(breadth, land, vista, view);
}
