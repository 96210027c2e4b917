import { request, send } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { GamepadsButton, GamepadsDialog } from '@renderer/hud/match/pads/Gamepads';
import { Button, Confirm, formatMoney, formatNumber, Icon, Overlay, Panel } from '@renderer/ui';
import { t } from '@shared/messages';
import { isRecorded } from '@shared/content/modes';
import type { RunView } from '@shared/view';
import { commanderName, modeName } from '@shared/words/names';
import { Activity, lazy, Suspense, useState } from 'react';
import { CodexScreen } from '../codex/CodexScreen';
import { OptionsScreen } from '../options/OptionsScreen';
import { Figure, Figures } from '../parts/Figures';
import { PowerList } from '../parts/PowerList';
import { rulesMark } from '../parts/rulesMark';
import { Seed } from '../parts/Seed';
import { MatchSoFar } from '../versus/lazy';
import styles from './PauseScreen.module.css';

const BuildButton = lazy(async () => ({
  default: (await import('../descent/build/BuildButton')).BuildButton,
}));

const resume = () => void request('pause', false);

function RunSoFar({ view: { setup, round, player, stats, tuning, descent } }: { view: RunView }) {
  const isTraining = setup.mode === 'training';
  const otherRules = rulesMark(setup.rules);
  return (
    <Panel className={styles.run} aria-label={t('screens.pause.thisRun')}>
      <header>
        <Icon name={setup.commander} size={4.5} />
        <div>
          <p className="caption">{modeName(setup)}</p>
          <h2 className="display">{commanderName(setup.commander)}</h2>
          {otherRules && <p className="caption">{otherRules}</p>}
        </div>
      </header>
      <Figures columns={2}>
        {descent ? (
          <Figure label={t('descent.act')}>{formatNumber(descent.act)}</Figure>
        ) : (
          <Figure label={isTraining ? t('screens.pause.lesson') : t('screens.facts.round')}>
            {formatNumber(round.number)}
          </Figure>
        )}
        <Figure label={t('screens.facts.money')} color="var(--gold)">
          {formatMoney(player.money)}
        </Figure>
        <Figure label={t('screens.facts.madness')}>{formatNumber(player.madness)}</Figure>
        <Figure label={t('screens.facts.damageDealt')}>{formatNumber(stats.totalDamageDealt)}</Figure>
      </Figures>
      <PowerList powers={player.powers} tuning={tuning} />
      {!isTraining && <Seed setup={setup} copyable />}
    </Panel>
  );
}

export function PauseScreen() {
  const view = useGame((game) => game.view);
  const [page, setPage] = useState<'codex' | 'options' | null>(null);
  const [abandoning, setAbandoning] = useState(false);
  const back = () => setPage(null);
  if (!view) return null;
  const words = view.match ? 'versusScreens.pause' : 'screens.pause';

  return (
    <>
      <Activity mode={page ? 'hidden' : 'visible'}>
        <Overlay label={t('screens.pause.title')} onEscape={resume} className={styles.pause}>
          <h1 className="chrome">{t('screens.pause.title')}</h1>
          <nav aria-label={t('screens.pause.menu')}>
            <Button variant="primary" size="large" glyph="play" onClick={resume}>
              {t('screens.pause.resume')}
            </Button>
            <Suspense>{view.descent && <BuildButton />}</Suspense>
            <Button glyph="book" onClick={() => setPage('codex')}>
              {t('screens.menu.links.codex')}
            </Button>
            <Button glyph="sliders" onClick={() => setPage('options')}>
              {t('screens.menu.links.options')}
            </Button>
            <GamepadsButton />
            <Button glyph="left" onClick={() => void request('leave')}>
              {t('screens.mainMenu')}
            </Button>
            {view.setup.mode === 'training' && <p>{t('screens.pause.leavingTraining')}</p>}
            {view.setup.mode === 'range' && <p>{t('screens.pause.leavingRange')}</p>}
            {isRecorded(view.setup) && (
              <>
                <p>{t(`${words}.leavingRun`)}</p>
                <Button variant="danger" glyph="close" onClick={() => setAbandoning(true)}>
                  {t(`${words}.abandon.button`)}
                </Button>
              </>
            )}
          </nav>
          <Suspense>
            {view.match ? (
              <MatchSoFar view={view} />
            ) : (
              view.setup.mode !== 'range' && <RunSoFar view={view} />
            )}
          </Suspense>
        </Overlay>
      </Activity>
      <GamepadsDialog />
      {page === 'codex' && <CodexScreen onBack={back} />}
      {page === 'options' && <OptionsScreen onBack={back} />}
      {abandoning && (
        <Confirm
          title={t(`${words}.abandon.title`)}
          action={t('screens.pause.abandon.action')}
          onCancel={() => setAbandoning(false)}
          onConfirm={() => send({ type: 'abandon' })}
        >
          <p>{t(`${words}.abandon.text`)}</p>
        </Confirm>
      )}
    </>
  );
}
