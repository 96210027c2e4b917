import {
  PRESET_IDS,
  PRESETS,
  type MatchOptions,
  type MatchSeat,
  type PresetId,
} from '@shared/content/versus';
import { listOf, t } from '@shared/messages';

export const teamName = (team: number): string =>
  t('versusScreens.team', { letter: t('hud.match.teamLetter', { team: String(team) }) });

export const driverName = (computer: MatchSeat['computer']): string =>
  t(`versusScreens.drivers.${computer ?? 'person'}`);

function sharedTeam(members: readonly MatchSeat[]): number | null {
  const team = members[0]?.team ?? null;
  return members.length > 1 && members.every((member) => member.team === team) ? team : null;
}

/** A side of several goes by its team. */
export function sideName(members: readonly MatchSeat[]): string {
  const team = sharedTeam(members);
  return team === null ? listOf(members.map(({ name }) => name)) : teamName(team);
}

/** What `sideName` names, for a verb to agree with. */
export function sideKind(members: readonly MatchSeat[]): 'one' | 'team' | 'several' {
  if (sharedTeam(members) !== null) return 'team';
  return members.length > 1 ? 'several' : 'one';
}

const isSame = (a: unknown, b: unknown): boolean =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((each) => b.includes(each))
    : a === b;

/** The options in which two sets of rules differ. The seed is no rule. */
export const differences = (a: MatchOptions, b: MatchOptions): (keyof MatchOptions)[] =>
  (Object.keys(a) as (keyof MatchOptions)[]).filter((name) => name !== 'seed' && !isSame(a[name], b[name]));

export const presetOf = (options: MatchOptions): PresetId | undefined =>
  PRESET_IDS.find((id) => differences(PRESETS[id], options).length === 0);

export const presetName = (options: MatchOptions): string =>
  t(`versusScreens.presets.${presetOf(options) ?? 'custom'}.name`);
