import { Button, Glyph, Panel, Screen } from '@renderer/ui';
import { PRESETS, type MatchOptions } from '@shared/content/versus';
import { optionProblems } from '@shared/matchSetup';
import { say, t } from '@shared/messages';
import { useState } from 'react';
import { differences, presetOf } from '../parts/words';
import { OptionControl, optionName } from './OptionControl';
import styles from './RulesScreen.module.css';
import { SavedPresets } from './SavedPresets';
import { changeOptions } from './store';

/** The match down the first column, and the field down the second. */
// prettier-ignore
const OPTIONS = [
  'rounds', 'arms', 'withheld', 'money', 'interest', 'health', 'order', 'volley', 'timer', 'friendlyFire',
  'dice', 'cracks', 'landscape', 'walls', 'wind', 'gravity', 'weather', 'objects', 'seed',
] as const satisfies (keyof MatchOptions)[];

export function RulesScreen({ options, onBack }: { options: MatchOptions; onBack: () => void }) {
  const [base] = useState(presetOf(options) ?? 'standard');
  const [inspected, inspect] = useState<keyof MatchOptions>(OPTIONS[0]);
  const changed = differences(PRESETS[base], options);
  const problems = optionProblems(options);
  const wrong = OPTIONS.find((name) => problems[`options.${name}`]);
  const problem = wrong && problems[`options.${wrong}`];

  const actions = (
    <>
      <Button glyph="undo" onClick={() => changeOptions(PRESETS[base])}>
        {t('versusScreens.rules.reset', { preset: t(`versusScreens.presets.${base}.name`) })}
      </Button>
      <Button variant="primary" size="large" onClick={onBack}>
        {t('versusScreens.done')}
      </Button>
    </>
  );
  return (
    <Screen
      title={t('versusScreens.presets.custom.name')}
      actions={actions}
      onBack={onBack}
      className={styles.page}
    >
      <Panel aria-label={t('versusScreens.rules.options')} className={styles.options}>
        <ul>
          {OPTIONS.map((name) => (
            <li
              key={name}
              data-changed={changed.includes(name)}
              onFocus={() => inspect(name)}
              onPointerMove={() => inspect(name)}
            >
              <span>
                {optionName(name)}
                {name === wrong ? <Glyph name="warning" /> : changed.includes(name) && <Glyph name="pen" />}
              </span>
              <OptionControl name={name} options={options} />
            </li>
          ))}
        </ul>
        <p role="status" data-problem={Boolean(problem)} className={styles.help}>
          <Glyph name={problem ? 'warning' : 'info'} />
          {problem
            ? t('match.problem.at', { where: optionName(wrong), problem: say(problem) })
            : t(`versusScreens.options.${inspected}.help`)}
        </p>
      </Panel>
      <SavedPresets options={options} />
    </Screen>
  );
}
