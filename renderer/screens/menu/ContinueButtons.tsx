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
const rankOf = ({ setup }: Pick<SuspendedRun, 'setup'>): number =>
  RANKS[kindOf(setup)] + Number(isDaily(setup));

function captionOf({ setup, round }: SuspendedRun): string {
  if (setup.match) return t('versusScreens.menu.suspended', { round });
  const commander = commanderName(setup.commander);
  if (setup.descent) return t('descent.menu.suspended', { commander, round });
  const mode = setup.mode === 'standard' ? t('screens.menu.standardSurvival') : modeName(setup);
  return t('screens.menu.suspended', { mode, commander, round });
}

/** A Descent always goes by its name. Of the others, the first is plain Continue. */
function labelOf(run: SuspendedRun, waiting: SuspendedRun[]): string {
  const { setup } = run;
  if (setup.descent) return t(isDaily(setup) ? 'descent.menu.continueDaily' : 'descent.menu.continue');
  if (run === waiting.find((each) => !each.setup.descent)) return t('screens.menu.continue');
  return t(setup.match ? 'versusScreens.menu.continue' : 'screens.menu.continueDaily');
}

/** One for each run that is suspended, always in the same order. */
export function ContinueButtons() {
  const waiting = useGame((game) => game.profile.suspendedRuns).toSorted((a, b) => rankOf(a) - rankOf(b));
  const last = useGame((game) => game.profile.suspended);
  const id = useId();
  const latest = waiting.find((run) => last && rankOf(run) === rankOf(last)) ?? waiting[0];
  return (
    <div className={styles.waiting}>
      {waiting.map((run) => (
        <div key={run.slot}>
          <p id={id + run.slot} className="caption">
            {captionOf(run)}
          </p>
          <Button
            variant={run === latest ? 'primary' : 'secondary'}
            autoFocus={run === latest}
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
