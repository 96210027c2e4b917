// The way in to the Descent's art, which is loaded only when a Descent is on screen.
import type { RunView } from '@shared/view';
import { BattleScene } from '../battleScene';
import type { Labels } from '../effects/labels';
import type { Look } from '../frame';
import type { Scene } from '../scene';
import { TitleScene } from '../titleScene';

export function openScene(scale: number, look: Look, labels: Labels, view: RunView): Scene {
  return view.battle
    ? new BattleScene(scale, look, labels, view, view.battle)
    : new TitleScene(scale, look, 'rustbucket', view.player.madness);
}
