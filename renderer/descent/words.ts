// The names of the Descent's things. A stored run may come from a later build, so any id must have one.
import { BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { MOD_IDS } from '@shared/content/descent/mods';
import { RELIC_IDS } from '@shared/content/descent/relics';
import { listOf, t } from '@shared/messages';
import { modDescription } from '@shared/words/descent';
import { isAmong } from '@shared/words/names';
import * as relics from '@shared/words/relics';

const ENEMIES = [...FOE_IDS, ...RIVAL_IDS, ...BOSS_IDS];

export const relicName = (id: string): string =>
  isAmong(RELIC_IDS, id) ? t(`relics.${id}.name`) : t('unknown.relic');

export const relicText = (id: string): string =>
  isAmong(RELIC_IDS, id) ? relics.relicDescription(id) : t('unknown.explanation');

/** Null until it has done something. */
export const relicTally = (id: string, tally: number): string | null =>
  tally > 0 && isAmong(RELIC_IDS, id) ? relics.relicTally(id, tally) : null;

export const modName = (id: string): string =>
  isAmong(MOD_IDS, id) ? t(`mods.${id}.name`) : t('unknown.mod');

export const modText = (id: string): string =>
  isAmong(MOD_IDS, id) ? modDescription(id) : t('unknown.explanation');

export const foeName = (id: string): string =>
  isAmong(ENEMIES, id) ? t(`foes.${id}.name`) : t('unknown.foe');

export const foeText = (id: string): string =>
  isAmong(ENEMIES, id) ? t(`foes.${id}.description`) : t('unknown.explanation');

/** Several of a kind are counted. */
export function lineUpName(enemies: readonly string[]): string {
  const names = [...new Set(enemies)].map((id) => {
    const count = enemies.filter((each) => each === id).length;
    return count > 1 ? t('descent.several', { name: foeName(id), count }) : foeName(id);
  });
  return listOf(names, 'unit');
}
