import { closePanel } from '@renderer/input/turn';
import { useEscape } from '@renderer/ui';
import { focusFirst } from '@renderer/ui/focus';

/** The props of a panel that borrows the keys from the battle: it takes the focus, and Escape closes it. */
export function usePanel() {
  useEscape(closePanel);
  return { ref: focusFirst, 'aria-modal': true };
}
