import { Button, classes, Glyph, Icon, Panel, Pressable, Screen, Switch } from '@renderer/ui';
import { COMMANDER_IDS, type CommanderId } from '@shared/content/commanders';
import { GENTLE } from '@shared/content/descent/depths';
import { t } from '@shared/messages';
import { commanderName } from '@shared/words/names';
import { SeedInput } from '../../parts/SeedInput';
import { useState, type CSSProperties } from 'react';
import card from '../../parts/card.module.css';
import { goBack, openPage } from '../../parts/navigation';
import { useProgress } from '../../parts/useProgress';
import { COMMANDER_TONES } from '../../setup/CommanderProfile';
import { Unlock } from '../../setup/Unlock';
import { useStartRun } from '../../setup/useStartRun';
import { Daily } from './Daily';
import { Depths } from './Depths';
import { Kit } from './Kit';
import styles from './setup.module.css';

function Commanders({ chosen, onChoose }: { chosen: CommanderId; onChoose: (id: CommanderId) => void }) {
  const { commanders, descent } = useProgress();
  return (
    <div role="radiogroup" aria-label={t('screens.facts.commander')} className={styles.commanders}>
      {COMMANDER_IDS.map((id) => (
        <Pressable
          key={id}
          role="radio"
          aria-checked={id === chosen}
          className={classes('cut', card.card, !commanders.includes(id) && styles.locked)}
          style={{ '--tone': COMMANDER_TONES[id] } as CSSProperties}
          onClick={() => onChoose(id)}
        >
          <Icon name={id} size={10} />
          <strong>{commanderName(id)}</strong>
          <span className="caption">
            {commanders.includes(id) ? (
              t('descent.depth', { depth: descent.depths[id] })
            ) : (
              <>
                <Glyph name="lock" /> {t('descent.locked')}
              </>
            )}
          </span>
        </Pressable>
      ))}
    </div>
  );
}

export function SetupScreen() {
  const progress = useProgress();
  const [commander, setCommander] = useState<CommanderId>(COMMANDER_IDS[0]);
  const [wantedDepth, setDepth] = useState(0);
  const [gentle, setGentle] = useState(false);
  const [seed, setSeed] = useState('');
  const [isDailyOpen, setDailyOpen] = useState(false);
  const { start, question } = useStartRun('descent');
  const isLocked = !progress.commanders.includes(commander);
  const deepest = progress.descent.depths[commander];
  const depth = Math.min(wantedDepth, deepest);
  const begin = () => start({ mode: 'descent', commander, depth, gentle, seed: seed.trim() || undefined });

  const actions = (
    <>
      <Button glyph="trophy" onClick={() => openPage({ name: 'descentRecords', tab: 'descent' })}>
        {t('descent.records.button')}
      </Button>
      <Button glyph="calendar" onClick={() => setDailyOpen(true)}>
        {t('descent.daily.title')}
      </Button>
      <Button variant="primary" size="large" autoFocus disabled={isLocked} onClick={begin}>
        {t('descent.setup.begin')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('modes.descent')}
      header={<p className={card.text}>{t('descent.setup.pitch')}</p>}
      onBack={goBack}
      actions={actions}
      className={styles.setup}
    >
      <Commanders chosen={commander} onChoose={setCommander} />
      <Panel aria-label={t('screens.setup.conditions')} className={styles.outfit}>
        <Kit commander={commander} />
        {isLocked && <Unlock kind="commander" id={commander} />}
      </Panel>
      <Depths depth={depth} deepest={deepest} onChange={setDepth} />
      <Panel className={styles.options}>
        <p>
          <strong>{t('descent.gentle')}</strong> {t('descent.setup.gentle', GENTLE)}
        </p>
        <Switch label={t('descent.gentle')} checked={gentle} onChange={setGentle} />
        <label>
          <span className="caption">
            {seed.trim() ? t('descent.setup.seeded') : t('screens.seed.optional')}
          </span>
          <SeedInput seed={seed} onChange={setSeed} onEnter={begin} />
        </label>
      </Panel>
      {isDailyOpen && <Daily onClose={() => setDailyOpen(false)} />}
      {question}
    </Screen>
  );
}
