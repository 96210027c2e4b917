import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, Overlay, Panel } from '@renderer/ui';
import type { MatchResult } from '@shared/matchRun';
import type { MatchView, SeatView } from '@shared/matchView';
import { t } from '@shared/messages';
import { announceExport } from '../../parts/announceExport';
import { openPage } from '../../parts/navigation';
import { Art } from '../parts/Art';
import { SeatName } from '../parts/SeatName';
import { BestShot } from './BestShot';
import styles from './EndScreen.module.css';
import { MatchChart } from './MatchChart';
import { Podium } from './Podium';

const leave = () => void request('leave');

function changeSetup(): void {
  openPage({ name: 'versus' });
  leave();
}

function Awards({ awards, seats }: { awards: MatchResult['awards']; seats: readonly SeatView[] }) {
  return (
    <Panel aria-label={t('versusScreens.end.awards')}>
      <ul className={styles.awards}>
        {awards.map(({ id, seat, figure }) => (
          <li key={id}>
            <Art name={id} />
            <span className="caption">{t(`versusScreens.awards.${id}.name`)}</span>
            {seats[seat] && <SeatName seat={seats[seat]} />}
            <span>{t(`versusScreens.awards.${id}.figure`, { figure })}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

interface EndScreenProps {
  match: MatchView;
  result: MatchResult;
}

export function EndScreen({
  match: { seats },
  result: { winners, rounds, awards, bestShot },
}: EndScreenProps) {
  const runId = useGame((game) => game.session?.placing?.runId);
  const courses = seats.map((seat, index) => ({
    ...seat,
    scores: rounds.map(({ scores }) => scores[index] ?? 0),
  }));
  return (
    <Overlay label={t('versusScreens.end.title')} onEscape={leave} className={styles.end}>
      <Podium seats={seats} winners={winners} />
      <div className={styles.story}>
        {bestShot && <BestShot shot={bestShot} seats={seats} runId={runId} />}
        {rounds.length > 0 && (
          <Panel title={t('versusScreens.end.chart')} className={styles.chart}>
            <MatchChart courses={courses} />
          </Panel>
        )}
        {awards.length > 0 && <Awards awards={awards} seats={seats} />}
      </div>
      <footer>
        <Button onClick={leave}>{t('screens.mainMenu')}</Button>
        {runId !== undefined && (
          <>
            <Button variant="ghost" glyph="play" onClick={() => void request('watchReplay', { runId })}>
              {t('screens.report.watchReplay')}
            </Button>
            <Button
              variant="ghost"
              glyph="save"
              onClick={() => void request('exportReplay', { runId }).then(announceExport)}
            >
              {t('screens.report.exportReplay')}
            </Button>
          </>
        )}
        <Button className={styles.again} onClick={changeSetup}>
          {t('versusScreens.end.setup')}
        </Button>
        <Button variant="primary" size="large" autoFocus onClick={() => void request('rematch')}>
          {t('versusScreens.end.rematch')}
        </Button>
      </footer>
    </Overlay>
  );
}
