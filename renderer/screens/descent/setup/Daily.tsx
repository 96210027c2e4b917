import { useGame } from '@renderer/game/store';
import { Button, Dialog, Glyph, Icon } from '@renderer/ui';
import { t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import { dailyDate } from '../../parts/dailyDate';
import { useStartRun } from '../../setup/useStartRun';
import { Kit } from './Kit';
import styles from './setup.module.css';

export function Daily({ onClose }: { onClose: () => void }) {
  const { setup, attempted } = useGame((game) => game.profile.descentDaily);
  const { start, question } = useStartRun('descent-daily');
  const actions = (
    <>
      <Button onClick={onClose}>{t('ui.cancel')}</Button>
      <Button
        variant="primary"
        autoFocus
        onClick={() => start({ mode: 'descent-daily', date: setup.seed, ranked: !attempted })}
      >
        {t('descent.daily.begin')}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t('descent.daily.title')} onClose={onClose} actions={actions} className={styles.daily}>
        <header>
          <Icon name={setup.commander} size={9} />
          <div>
            <p className="neon">{dailyDate(setup.seed)}</p>
            <p>{t('descent.daily.briefing', { commander: commanderName(setup.commander) })}</p>
          </div>
        </header>
        <Kit commander={setup.commander} />
        <p className={attempted ? undefined : styles.ranked}>
          <Glyph name={attempted ? 'info' : 'trophy'} />{' '}
          {attempted ? t('screens.daily.practice') : t('screens.daily.ranked')}
        </p>
      </Dialog>
      {question}
    </>
  );
}
