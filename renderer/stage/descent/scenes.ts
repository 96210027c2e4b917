// The way in to the Descent's art, which is loaded only when a Descent is on screen.
import { actId } from '@shared/content/descent/route';
import type { RunView } from '@shared/view';
import { BattleScene } from '../battleScene';
import type { Labels } from '../effects/labels';
import type { Look } from '../frame';
import type { Scene } from '../scene';
import { Fight } from './fight';
import { ACTS } from './lands';
import { RoadScene } from './roadScene';

export function openScene(scale: number, look: Look, labels: Labels, view: RunView): Scene {
  const { land, vista } = ACTS[actId(view.descent?.act ?? 1)];
  const { battle } = view;
  return battle
    ? new BattleScene(scale, look, labels, view, battle, new Fight(land, vista, view, battle))
    : new RoadScene(scale, land, vista, view);
}
