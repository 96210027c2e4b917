// Stray clicks land on an unseen element. Unlike dropping their events, this lets a script see that it must wait.
import { admit, notePress, noteSteering, useGuard } from './presses';
import styles from './shield.module.css';

/** It covers the spot last clicked, or after a surprise the whole window. */
export function shieldFromStrayClicks(): void {
  const shield = document.createElement('div');
  shield.className = styles.shield ?? '';
  shield.popover = 'manual';

  for (const type of ['pointerdown', 'mousedown', 'click', 'contextmenu']) {
    shield.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type === 'pointerdown') admit('pointer', event.timeStamp);
    });
  }

  const onPointer = ({ clientX, clientY, timeStamp, type, target }: PointerEvent): void => {
    if (type === 'pointerdown' && target !== shield) noteSteering();
    notePress('pointer', timeStamp);
    shield.style.setProperty('--x', `${clientX}px`);
    shield.style.setProperty('--y', `${clientY}px`);
  };
  window.addEventListener('pointerdown', onPointer, { capture: true });
  window.addEventListener('pointerup', onPointer, { capture: true });

  useGuard.subscribe(({ until, isSurprise }) => {
    if (until.pointer === undefined) {
      shield.remove();
      return;
    }
    // All that is outside a modal dialog is inert, and cannot be hit.
    const host = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
    if (shield.parentElement !== host) host.append(shield);
    shield.dataset.whole = String(isSurprise);
    shield.togglePopover(true);
  });
}
