import { useGame } from '@renderer/game/store';
import { classes, Glyph, Icon, Pressable, Screen } from '@renderer/ui';
import { CHALLENGE_IDS } from '@shared/content/challenges';
import { t } from '@shared/messages';
import card from '../parts/card.module.css';
import { CHALLENGE_EMBLEMS } from '../parts/looks';
import { goBack, openPage } from '../parts/navigation';
import styles from './setup.module.css';
import { Unlock } from './Unlock';

export function ChallengeScreen() {
  const unlocked = useGame((game) => game.profile.progress.challenges);
  const note = <p className={card.text}>{t('screens.challenges.note')}</p>;
  return (
    <Screen title={t('screens.challenges.title')} header={note} onBack={goBack} className={styles.challenges}>
      {CHALLENGE_IDS.map((id) => (
        <Pressable
          key={id}
          disabled={!unlocked.includes(id)}
          className={classes('cut', card.card, styles.challenge)}
          onClick={() => openPage({ name: 'commander', challenge: id })}
        >
          <Icon name={CHALLENGE_EMBLEMS[id]} size={4.8} />
          <span className={styles.challengeText}>
            <span className={classes('display', card.name)}>{t(`challenges.${id}.name`)}</span>
            <span className={card.text}>{t(`challenges.${id}.description`)}</span>
          </span>
          {unlocked.includes(id) ? (
            <span className={classes('caption', styles.status)}>
              {t('screens.setup.title')} <Glyph name="arrow" />
            </span>
          ) : (
            <Unlock kind="challenge" id={id} />
          )}
        </Pressable>
      ))}
    </Screen>
  );
}
