// What is said of a Descent that is over. It may come from a later build, so any id must have words.
import { lineUpName } from '@renderer/descent';
import { EVENT_IDS } from '@shared/content/descent/events';
import { ENDING_IDS } from '@shared/content/descent/tuning';
import type { DescentResult } from '@shared/descentRun';
import { listOf, t } from '@shared/messages';
import type { RunSetup } from '@shared/run';
import { isAmong } from '@shared/words/names';

export const endingName = (id: string): string =>
  isAmong(ENDING_IDS, id) ? t(`endings.${id}.title`) : t('causes.won');

/** The enemies or the event at which it was lost; null if neither. */
function placeOfLoss({ lostAt }: DescentResult): string | null {
  const [first] = lostAt;
  if (first === undefined) return null;
  return isAmong(EVENT_IDS, first) ? t(`events.${first}.title`) : lineUpName(lostAt);
}

/** In a few words, for a table. */
export function outcomeOf(descent: DescentResult): string {
  const { ending, act } = descent;
  if (ending) return t('descent.report.won', { ending: endingName(ending) });
  const place = placeOfLoss(descent);
  return place ? t('descent.report.lostAt', { act, place }) : t('descent.report.lostIn', { act });
}

/** Its Depth, and whatever else set it apart. */
export function termsOfRun({ descent }: RunSetup): string {
  const { depth = 0, gentle, kind = 'standard' } = descent ?? {};
  const marks = [
    ...(kind === 'standard' ? [] : [t(`modes.${kind}`)]),
    ...(gentle ? [t('descent.gentle')] : []),
  ];
  return listOf([t('descent.depth', { depth }), ...marks], 'unit');
}
