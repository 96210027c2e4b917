import { Choice } from '@renderer/ui';
import { t } from '@shared/messages';
import { NEWEST_RULES, RULESET_IDS } from '@shared/content/modes';
import styles from './setup.module.css';

export type RulesetId = (typeof RULESET_IDS)[number];

/** A seed plays the same only under the same rules, so a seed from an older release needs that release's. */
export function RulesChoice({ rules, onChange }: { rules: RulesetId; onChange: (rules: RulesetId) => void }) {
  const label = t('screens.rules.choice');
  const options = RULESET_IDS.map((value) => ({
    value,
    label:
      value === NEWEST_RULES
        ? t('screens.rules.newest', { rules: value })
        : t('screens.rules.version', { rules: value }),
  }));
  return (
    <div className={styles.rules}>
      <span className="caption" aria-hidden>
        {label}
      </span>
      <Choice label={label} options={options} value={rules} onChange={onChange} />
    </div>
  );
}
