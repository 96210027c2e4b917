// The names of the Descent's things. A stored run may come from a later build, so any id must have one.
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { t } from '@shared/messages';
import { modDescription } from '@shared/words/descent';
import { isAmong } from '@shared/words/names';

export const relicName = (id: string): string =>
  isAmong(RELIC_IDS, id) ? t(`relics.${id}.name`) : t('unknown.relic');

export const relicText = (id: string): string => (id ? '' : t('unknown.explanation'));

export const relicTally = (id: string, tally: number): string | null => (id ? String(tally) : null);

export const modName = (id: string): string =>
  isAmong(MOD_IDS, id) ? t(`mods.${id}.name`) : t('unknown.mod');

export const modText = (id: string): string =>
  isAmong(MOD_IDS, id) ? modDescription(id) : t('unknown.explanation');
