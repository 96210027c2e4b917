import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { TrainingOffer } from './TrainingOffer';
import { Button, classes, formatCount, Glyph, Overlay, Tooltip, type GlyphName } from '@renderer/ui';
import { COMMANDERS } from '@shared/content/commanders';
import { openPage, type Page } from '../navigation';
import { modeName } from '../parts/labels';
import { Logo } from './Logo';
import styles from './MainMenu.module.css';

const LINKS: { label: string; glyph: GlyphName; page: Page['name'] }[] = [
  { label: 'High Scores', glyph: 'trophy', page: 'scores' },
  { label: 'History', glyph: 'clock', page: 'history' },
  { label: 'Achievements', glyph: 'star', page: 'achievements' },
  { label: 'Loadout', glyph: 'tank', page: 'loadout' },
  { label: 'Codex', glyph: 'book', page: 'codex' },
  { label: 'Options', glyph: 'sliders', page: 'options' },
];

function PlayButtons() {
  const suspended = useGame((game) => game.profile.suspended);
  return (
    <nav className={styles.play} aria-label="Play">
      <div className={classes('cut', styles.runs)}>
        {suspended && (
          <>
            <p id="suspended-run" className="caption">
              {modeName(suspended.setup)} · {COMMANDERS[suspended.setup.commander].name} · Round{' '}
              {suspended.round}
            </p>
            <Button
              variant="primary"
              size="large"
              glyph="play"
              aria-describedby="suspended-run"
              onClick={() => void request('continueRun')}
            >
              Continue
            </Button>
          </>
        )}
        <Button
          variant={suspended ? 'secondary' : 'primary'}
          size="large"
          onClick={() => openPage({ name: 'commander' })}
        >
          New Run
        </Button>
      </div>
      <div className={styles.modes}>
        <Tooltip side="below" content="One seed and one commander for everyone, each day.">
          <Button glyph="calendar" onClick={() => openPage({ name: 'daily' })}>
            Daily
          </Button>
        </Tooltip>
        <Tooltip side="below" content="Runs with one rule bent, each with its own board.">
          <Button glyph="bolt" onClick={() => openPage({ name: 'challenges' })}>
            Challenges
          </Button>
        </Tooltip>
        <Tooltip side="below" content="Short lessons in aiming, dice, madness and cracks.">
          <Button
            glyph="target"
            onClick={() => void request('startRun', { run: { mode: 'training' }, replace: false })}
          >
            Training
          </Button>
        </Tooltip>
      </div>
    </nav>
  );
}

export function MainMenu() {
  const version = useGame((game) => game.version);
  const bestRound = useGame((game) => game.profile.lifetime.bestRound);
  const title = useGame((game) => game.profile.progress.loadout.title);
  return (
    <Overlay label="Title" className={styles.menu}>
      <Logo />
      <PlayButtons />
      <TrainingOffer />
      <p className={styles.best}>
        <Glyph name="trophy" />
        <span>
          Best Run: <strong>{bestRound > 0 ? formatCount(bestRound, 'round') : 'none yet'}</strong>
        </span>
        {title && <em>“{title}”</em>}
      </p>
      <nav className={styles.bar} aria-label="More">
        {LINKS.map(({ label, glyph, page }) => (
          <Button key={page} variant="ghost" glyph={glyph} onClick={() => openPage({ name: page })}>
            {label}
          </Button>
        ))}
        <Button variant="ghost" glyph="power" onClick={() => void request('quit')}>
          Quit
        </Button>
      </nav>
      <p className={classes('caption', styles.version)}>v{version}</p>
    </Overlay>
  );
}
