// A press meant for one screen never lands on the next. Screens are found in the page, so none has to ask for this.
import { useGame } from '@renderer/game/store';
import { isTextField, MODAL } from './focus';
import { admit, noteNewScreen, noteSteering, noteTick, useGuard, type PressKind } from './guard/presses';
import { shieldFromStrayClicks } from './guard/shield';

const SCREEN = `:is([data-screen], ${MODAL}):not([inert] *)`;

function watchScreens(): void {
  let shown: Element[] | undefined;
  const look = (): void => {
    const before = shown;
    const now = (shown = [...document.querySelectorAll(SCREEN)]);
    if (!before) return;
    const isSame = now.length === before.length && now.every((screen, index) => screen === before[index]);
    if (!isSame) noteNewScreen(now.length === 0);
  };
  const changes = { subtree: true, childList: true, attributeFilter: ['data-screen', 'open', 'aria-modal'] };
  new MutationObserver(look).observe(document.body, changes);

  useGame.subscribe(({ view, session }, before) => {
    if (view?.tick !== before.view?.tick && view && before.view) noteTick();
    // The one question that the battle asks without covering itself.
    const isAsking = view?.phase.kind === 'enemyRoll' && before.view?.phase.kind !== 'enemyRoll';
    if (isAsking && !session?.replay) noteNewScreen(true);
  });
}

function kindOf({ code, key, target }: KeyboardEvent): PressKind | null {
  if (key === 'Escape') return 'back';
  if (key === 'Enter') return 'confirm';
  const confirms = code === 'Space' || code === useGame.getState().settings.keys.act;
  return confirms && !isTextField(target) ? 'confirm' : null;
}

function onKeyDown(event: KeyboardEvent): void {
  // The gamepad's made-up keys have been through the guard already.
  if (!event.isTrusted) return;
  const kind = kindOf(event);
  if (!kind) {
    if (!event.repeat && /^(Arrow|Tab$)/.test(event.key)) noteSteering();
  } else if (event.repeat || !admit(kind, event.timeStamp)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** Call before anything that acts on the keyboard listens to it. */
export function guardNewScreens(): void {
  watchScreens();
  shieldFromStrayClicks();
  window.addEventListener('keydown', onKeyDown, { capture: true });
  // For scripts, which press faster than any player.
  useGuard.subscribe(({ until }) => {
    document.documentElement.dataset.ignoring = Object.keys(until).join(' ');
  });
}
