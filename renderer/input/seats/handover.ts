// As the controls pass from one person to the next, nothing that the first was doing carries over.
import { useGame } from '@renderer/game/store';
import { releaseAll } from '../actions';
import { noteDevice, useDevice } from '../device';
import { focused } from '../focus';
import { noteNewScreen, noteTick } from '../guard/presses';
import { endDrag } from '../mouse';
import { connectedPads } from '../padMap';
import { playableView } from '../turnState';
import { useClaims } from './claims';
import { holderOf, isFree } from './turns';

/** The prompts are for the device that is about to be used. */
function expectDeviceOf(seat: number): void {
  const hasPadToShare = connectedPads().some(([pad]) => isFree(pad));
  if (useClaims.getState().pads[seat] !== undefined) noteDevice('gamepad');
  else if (useDevice.getState().device === 'gamepad' && !hasPadToShare) noteDevice('keyboard');
}

export function followHandovers(): void {
  useGame.subscribe((game, before) => {
    const holder = holderOf(game);
    const isNewHolder = holder !== undefined && holder !== holderOf(before);
    if (isNewHolder) expectDeviceOf(holder);
    const maySkipNow = game.view?.match?.canSkip && before.view?.match?.canSkip === false;
    if (!maySkipNow && (!isNewHolder || before.session?.paused)) return;
    releaseAll();
    endDrag();
    if (playableView(game)) focused()?.blur();
    // Whoever pressed last, the next person did not ask for this.
    noteTick();
    noteNewScreen(false);
  });
}
