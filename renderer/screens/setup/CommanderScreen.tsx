import { useGame } from '@renderer/game/store';
import { Button, classes, Panel, Pressable, Screen } from '@renderer/ui';
import type { ChallengeId } from '@shared/content/challenges';
import { COMMANDER_IDS, type CommanderId } from '@shared/content/commanders';
import type { NewRun } from '@shared/ipc';
import { t } from '@shared/messages';
import { NEWEST_RULES } from '@shared/content/modes';
import { SeedInput } from '../parts/SeedInput';
import { useState, type CSSProperties } from 'react';
import card from '../parts/card.module.css';
import { goBack } from '../parts/navigation';
import { Twist } from '../parts/Twist';
import { COMMANDER_TONES, CommanderProfile } from './CommanderProfile';
import { RulesChoice, type RulesetId } from './RulesChoice';
import styles from './setup.module.css';
import { StartingConditions } from './StartingConditions';
import { Unlock } from './Unlock';
import { useStartRun } from './useStartRun';

function chosenRun(commander: CommanderId, seed: string, rules: RulesetId, challenge?: ChallengeId): NewRun {
  if (challenge) return { mode: 'challenge', commander, challenge };
  return seed.trim() ? { mode: 'seeded', commander, seed, rules } : { mode: 'standard', commander };
}

interface CommanderScreenProps {
  challenge?: ChallengeId;
  /** Chosen at first, if unlocked: a Daily run lends commanders that are not. */
  preferred?: CommanderId;
}

export function CommanderScreen({ challenge, preferred }: CommanderScreenProps) {
  const progress = useGame((game) => game.profile.progress);
  const [commander, setCommander] = useState<CommanderId>(
    progress.commanders.find((id) => id === preferred) ?? COMMANDER_IDS[0],
  );
  const [seed, setSeed] = useState('');
  const [rules, setRules] = useState<RulesetId>(NEWEST_RULES);
  const run = chosenRun(commander, seed, rules, challenge);
  const { start, question } = useStartRun(run.mode);
  const bonus = run.mode === 'standard' && progress.loadout.bonuses ? progress.bonus : undefined;

  const actions = (
    <>
      {run.mode === 'seeded' && <RulesChoice rules={rules} onChange={setRules} />}
      <Button variant="primary" size="large" autoFocus onClick={() => start(run)}>
        {t('screens.setup.start')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('screens.setup.title')}
      onBack={goBack}
      actions={actions}
      className={styles.commanderPage}
    >
      <div role="radiogroup" aria-label={t('screens.facts.commander')} className={styles.commanders}>
        {COMMANDER_IDS.map((id) => {
          const locked = !progress.commanders.includes(id);
          return (
            <Pressable
              key={id}
              role="radio"
              aria-checked={id === commander}
              disabled={locked}
              className={classes('cut', card.card, styles.commander)}
              style={locked ? undefined : ({ '--tone': COMMANDER_TONES[id] } as CSSProperties)}
              onClick={() => setCommander(id)}
            >
              <CommanderProfile id={id} />
              {locked ? (
                <Unlock kind="commander" id={id} />
              ) : (
                <span className={classes('caption', styles.status)}>
                  {id === commander ? t('screens.setup.selected') : t('screens.setup.available')}
                </span>
              )}
            </Pressable>
          );
        })}
      </div>
      <Panel className={styles.conditions} aria-label={t('screens.setup.conditions')}>
        <StartingConditions bonus={bonus} />
        {challenge ? (
          <Twist id={challenge} />
        ) : (
          <label className={styles.seed}>
            <span className="caption">
              {run.mode === 'seeded' ? t('screens.seed.typed') : t('screens.seed.optional')}
            </span>
            <SeedInput seed={seed} onChange={setSeed} onEnter={() => start(run)} />
          </label>
        )}
      </Panel>
      {question}
    </Screen>
  );
}
