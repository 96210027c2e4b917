// The names of what a stored run or profile speaks of. It may come from a later build, so any id must have a name.
import { TITLES } from '../content/achievements';
import { CHALLENGE_IDS } from '../content/challenges';
import { COMMANDER_IDS } from '../content/commanders';
import { POWER_IDS } from '../content/powers';
import { TIER_IDS } from '../content/rounds';
import { WEAPON_IDS } from '../content/weapons';
import { t } from '../messages';
import english from '../messages/en.json';

export const isAmong = <Id extends string>(ids: readonly Id[], id: string): id is Id =>
  ids.some((known) => known === id);

const isKeyOf = <Table extends object>(table: Table, id: string): id is string & keyof Table =>
  Object.hasOwn(table, id);

export const weaponName = (id: string): string =>
  isAmong(WEAPON_IDS, id) ? t(`weapons.${id}.name`) : t('unknown.weapon');

export const powerName = (id: string): string =>
  isAmong(POWER_IDS, id) ? t(`powers.${id}.name`) : t('unknown.power');

export const commanderName = (id: string): string =>
  isAmong(COMMANDER_IDS, id) ? t(`commanders.${id}.name`) : t('unknown.commander');

export const tierName = (id: string): string =>
  isAmong(TIER_IDS, id) ? t(`tiers.${id}`) : t('unknown.tier');

export const titleName = (id: string): string =>
  isAmong(TITLES, id) ? t(`titles.${id}`) : t('unknown.title');

export const causeName = (id: string): string =>
  isKeyOf(english.causes, id) ? t(`causes.${id}`) : t('unknown.cause');

export const challengeName = (id: string): string =>
  isAmong(CHALLENGE_IDS, id) ? t(`challenges.${id}.name`) : t('unknown.challenge');

/** A Challenge run goes by the name of its challenge. A Daily that borrows one as its twist is still a Daily. */
export function modeName({ mode, challenge }: { mode: string; challenge: string | null }): string {
  if (challenge === null) return isKeyOf(english.modes, mode) ? t(`modes.${mode}`) : t('unknown.mode');
  return mode === 'daily'
    ? t('records.dailyWith', { twist: challengeName(challenge) })
    : challengeName(challenge);
}
