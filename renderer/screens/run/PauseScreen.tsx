import { request, send } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { CodexScreen } from '../codex/CodexScreen';
import { Button, Confirm, formatMoney, formatNumber, Icon, Overlay, Panel } from '@renderer/ui';
import { COMMANDERS } from '@shared/content/commanders';
import type { RunView } from '@shared/view';
import { Activity, useState } from 'react';
import { OptionsScreen } from '../options/OptionsScreen';
import { Figure, Figures } from '../parts/Figures';
import { modeName } from '../parts/labels';
import { PowerList } from '../parts/PowerList';
import { Seed } from '../parts/Seed';
import styles from './PauseScreen.module.css';

const resume = () => void request('pause', false);

function RunSoFar({ view: { setup, round, player, stats } }: { view: RunView }) {
  const isTraining = setup.mode === 'training';
  return (
    <Panel className={styles.run} aria-label="This run">
      <header>
        <Icon name={setup.commander} size={4.5} />
        <div>
          <p className="caption">{modeName(setup)}</p>
          <h2 className="display">{COMMANDERS[setup.commander].name}</h2>
        </div>
      </header>
      <Figures columns={2}>
        <Figure label={isTraining ? 'Lesson' : 'Round'}>{formatNumber(round.number)}</Figure>
        <Figure label="Money" color="var(--gold)">
          {formatMoney(player.money)}
        </Figure>
        <Figure label="Madness">{formatNumber(player.madness)}</Figure>
        <Figure label="Damage dealt">{formatNumber(stats.totalDamageDealt)}</Figure>
      </Figures>
      <PowerList powers={player.powers} />
      {!isTraining && <Seed seed={setup.seed} copyable />}
    </Panel>
  );
}

export function PauseScreen() {
  const view = useGame((game) => game.view);
  const [page, setPage] = useState<'codex' | 'options' | null>(null);
  const [abandoning, setAbandoning] = useState(false);
  const back = () => setPage(null);
  if (!view) return null;

  return (
    <>
      <Activity mode={page ? 'hidden' : 'visible'}>
        <Overlay label="Paused" onEscape={resume} className={styles.pause}>
          <h1 className="chrome">Paused</h1>
          <nav aria-label="Pause menu">
            <Button variant="primary" size="large" glyph="play" onClick={resume}>
              Resume
            </Button>
            <Button glyph="book" onClick={() => setPage('codex')}>
              Codex
            </Button>
            <Button glyph="sliders" onClick={() => setPage('options')}>
              Options
            </Button>
            <Button glyph="left" onClick={() => void request('leave')}>
              Main Menu
            </Button>
            {view.setup.mode === 'training' ? (
              <p>Training starts from lesson 1 if you leave.</p>
            ) : (
              <>
                <p>Your run is saved, and will wait for you.</p>
                <Button variant="danger" glyph="close" onClick={() => setAbandoning(true)}>
                  Abandon Run
                </Button>
              </>
            )}
          </nav>
          <RunSoFar view={view} />
        </Overlay>
      </Activity>
      {page === 'codex' && <CodexScreen onBack={back} />}
      {page === 'options' && <OptionsScreen onBack={back} />}
      {abandoning && (
        <Confirm
          title="Abandon this run?"
          action="Abandon"
          onCancel={() => setAbandoning(false)}
          onConfirm={() => send({ type: 'abandon' })}
        >
          <p>It ends here, and cannot be continued.</p>
        </Confirm>
      )}
    </>
  );
}
