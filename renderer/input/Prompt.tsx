import { useGame } from '@renderer/game/store';
import type { Action } from '@shared/content/controls';
import { t } from '@shared/messages';
import { useDevice, type Device } from './device';
import { isDirection } from './focus';
import { useKeyLabel } from './layout';
import { padControlFor, type PadControl } from './padMap';
import styles from './Prompt.module.css';

/** Drawn, since the fonts have no arrows. */
const ARROW_TURNS = { up: 0, right: 90, down: 180, left: 270 };

function Legend({ name, direction }: { name: string; direction: string }) {
  if (!isDirection(direction)) return name;
  return (
    <svg
      className={styles.arrow}
      viewBox="-6 -6 12 12"
      role="img"
      aria-label={t(`input.directions.${direction}`)}
    >
      <path d="M0 4.5v-9M-4-.5l4-4 4 4" transform={`rotate(${ARROW_TURNS[direction]})`} />
    </svg>
  );
}

/** A key, labelled as on the player's own keyboard. */
export function KeyCap({ code }: { code: string }) {
  const label = useKeyLabel();
  return (
    <kbd className={styles.key}>
      <Legend name={label(code)} direction={code.replace('Arrow', '').toLowerCase()} />
    </kbd>
  );
}

export function PadButton({ control }: { control: PadControl }) {
  // The rest are printed on the pad.
  const name = control === 'View' || control === 'Menu' ? t(`input.padButtons.${control}`) : control;
  return (
    <kbd className={styles.pad} data-control={control}>
      {control.startsWith('RS') && 'R'}
      <Legend name={name} direction={control.replace('RS ', '')} />
    </kbd>
  );
}

/** What to press for an action, on the device in use. A mouse player is shown the key; a replay, nothing. */
export function Prompt({ action, device }: { action: Action; device?: Device }) {
  const inUse = useDevice((state) => state.device);
  const code = useGame((game) => game.settings.keys[action]);
  const isWatching = useGame((game) => Boolean(game.session?.replay));
  if (isWatching) return null;
  return (device ?? inUse) === 'gamepad' ? (
    <PadButton control={padControlFor(action)} />
  ) : (
    <KeyCap code={code} />
  );
}
