import { request } from '@renderer/game/connection';
import { useGame } from '@renderer/game/store';
import { Button, classes, Glyph, Overlay } from '@renderer/ui';
import { t } from '@shared/messages';
import { titleName } from '@shared/words/names';
import { openPage } from '../parts/navigation';
import { strong } from '../parts/tags';
import { LanguageOffer } from './LanguageOffer';
import { Logo } from './Logo';
import styles from './MainMenu.module.css';
import { PlayButtons } from './PlayButtons';

const LINKS = [
  { glyph: 'trophy', page: 'scores' },
  { glyph: 'clock', page: 'history' },
  { glyph: 'star', page: 'achievements' },
  { glyph: 'tank', page: 'loadout' },
  { glyph: 'book', page: 'codex' },
  { glyph: 'sliders', page: 'options' },
] as const;

export function MainMenu() {
  const version = useGame((game) => game.version);
  const bestRound = useGame((game) => game.profile.lifetime.bestRound);
  const title = useGame((game) => game.profile.progress.loadout.title);
  return (
    <Overlay label={t('screens.menu.label')} className={styles.menu}>
      <Logo />
      <PlayButtons />
      <p className={styles.best}>
        <Glyph name="trophy" />
        <span>{t.rich('screens.menu.bestRun', { rounds: bestRound, strong })}</span>
        {title && <em>{t('screens.wornTitle', { title: titleName(title) })}</em>}
      </p>
      <nav className={styles.bar} aria-label={t('screens.menu.more')}>
        {LINKS.map(({ glyph, page }) => (
          <Button key={page} variant="ghost" glyph={glyph} onClick={() => openPage({ name: page })}>
            {t(`screens.menu.links.${page}`)}
          </Button>
        ))}
        <Button variant="ghost" glyph="power" onClick={() => void request('quit')}>
          {t('screens.menu.quit')}
        </Button>
      </nav>
      <LanguageOffer />
      <p className={classes('caption', styles.version)}>{t('screens.menu.version', { version })}</p>
    </Overlay>
  );
}
