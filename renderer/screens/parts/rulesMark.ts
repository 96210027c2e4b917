import { t } from '@shared/messages';
import { NEWEST_RULES } from '@shared/content/modes';

/** What marks a run made under other rules than today's; null for any other run. */
export function rulesMark(rules: number): string | null {
  if (rules === NEWEST_RULES) return null;
  return rules < NEWEST_RULES ? t('screens.rules.older', { rules }) : t('screens.rules.newer', { rules });
}
