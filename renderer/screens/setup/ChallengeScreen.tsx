import { useGame } from '@renderer/game/store';
import { classes, Glyph, Icon, Pressable, Screen } from '@renderer/ui';
import { CHALLENGE_IDS, CHALLENGES, type ChallengeId } from '@shared/content/challenges';
import { goBack, openPage } from '../navigation';
import card from '../parts/card.module.css';
import styles from './setup.module.css';
import { Unlock } from './Unlock';

const EMBLEMS: Record<ChallengeId, string> = {
  'naked-run': 'basic',
  'real-time': 'slow-cracks',
  'glass-cannon': 'gunnery',
  'fault-line': 'quake',
  gale: 'parachute',
  'all-in': 'dark-pact',
};

export function ChallengeScreen() {
  const unlocked = useGame((game) => game.profile.progress.challenges);
  const note = <p className={card.text}>One rule bent, no starting bonuses, and a board of its own.</p>;
  return (
    <Screen title="Challenges" header={note} onBack={goBack} className={styles.challenges}>
      {CHALLENGE_IDS.map((id) => (
        <Pressable
          key={id}
          disabled={!unlocked.includes(id)}
          className={classes('cut', card.card, styles.challenge)}
          onClick={() => openPage({ name: 'commander', challenge: id })}
        >
          <Icon name={EMBLEMS[id]} size={7} />
          <span className={styles.challengeText}>
            <span className={classes('display', card.name)}>{CHALLENGES[id].name}</span>
            <span className={card.text}>{CHALLENGES[id].description}</span>
          </span>
          {unlocked.includes(id) ? (
            <span className={classes('caption', styles.status)}>
              Choose a commander <Glyph name="arrow" />
            </span>
          ) : (
            <Unlock kind="challenge" id={id} />
          )}
        </Pressable>
      ))}
    </Screen>
  );
}
