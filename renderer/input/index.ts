import { afterPaint } from '@renderer/game/paint';
import { useGame } from '@renderer/game/store';
import { releaseAll } from './actions';
import { noteDevice } from './device';
import { listenToGamepads } from './gamepad';
import { leaveKeysToInputMethods } from './inputMethods';
import { guardNewScreens } from './newScreens';
import { listenToKeyboard } from './keyboard';
import { readLayout } from './layout';
import { listenToMouse } from './mouse';
import { turnBystandersAway } from './seats/bystanders';
import { followHandovers } from './seats/handover';
import { followPlugs } from './seats/plugs';
import { beatTheTimer } from './turn';
import { followRun, playableView } from './turnState';

export { captureKey, rebind } from './bindings';
export { useDevice } from './device';
export { useKeyLabel } from './layout';
export { KeyCap, PadButton, Prompt } from './Prompt';

/** Call once, after `connect`. */
export function startInput(): void {
  followRun();
  noteDevice('keyboard');
  leaveKeysToInputMethods();
  turnBystandersAway();
  guardNewScreens();
  listenToKeyboard();
  listenToMouse();
  // The first word about gamepads has Chromium list every device, which keeps a core busy.
  void afterPaint().then(() => {
    followPlugs();
    listenToGamepads();
  });
  followHandovers();
  useGame.subscribe(beatTheTimer);
  void readLayout();

  // The release of a key is never heard once the window has lost the focus.
  window.addEventListener('blur', releaseAll);
  useGame.subscribe((game, before) => {
    if (playableView(before) && !playableView(game)) releaseAll();
  });
}
