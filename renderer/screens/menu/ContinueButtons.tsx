import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button } from '@renderer/ui';
import { isDaily, kindOf } from '@shared/content/modes';
import type { Profile } from '@shared/ipc';
import { t } from '@shared/messages';
import { commanderName, modeName } from '@shared/words/names';
import { useId } from 'react';
import styles from './MainMenu.module.css';

type SuspendedRun = Profile['suspendedRuns'][number];

const RANKS = { descent: 0, survival: 2, versus: 4 };
const rankOf = ({ setup }: SuspendedRun): number => RANKS[kindOf(setup)] + Number(isDaily(setup));

function captionOf({ setup, round }: SuspendedRun): string {
  if (setup.match) return t('versusScreens.menu.suspended', { round });
  const commander = commanderName(setup.commander);
  if (setup.descent) return t('descent.menu.suspended', { commander, round });
  return t('screens.menu.suspended', { mode: modeName(setup), commander, round });
}

/** A Descent always goes by its name. Of the others, the first is plain Continue. */
function labelOf(run: SuspendedRun, waiting: SuspendedRun[]): string {
  const { setup } = run;
  if (setup.descent) return t(isDaily(setup) ? 'descent.menu.continueDaily' : 'descent.menu.continue');
  if (run === waiting.find((each) => !each.setup.descent)) return t('screens.menu.continue');
  return t(setup.match ? 'versusScreens.menu.continue' : 'screens.menu.continueDaily');
}

/** One for each run that is suspended. */
export function ContinueButtons() {
  const waiting = useGame((game) => game.profile.suspendedRuns).toSorted((a, b) => rankOf(a) - rankOf(b));
  const id = useId();
  return (
    <div className={styles.waiting}>
      {waiting.map((run, place) => (
        <div key={run.slot}>
          <p id={id + run.slot} className="caption">
            {captionOf(run)}
          </p>
          <Button
            variant={place === 0 ? 'primary' : 'secondary'}
            size={waiting.length > 2 ? 'small' : 'large'}
            glyph="play"
            aria-describedby={id + run.slot}
            onClick={() => void request('continueRun', { slot: run.slot })}
          >
            {labelOf(run, waiting)}
          </Button>
        </div>
      ))}
    </div>
  );
}
