// What the Codex knows of the Descent, chapter by chapter.
import { foeName, foeText, modName, modText, relicName, relicText } from '@renderer/descent';
import { unlockedBy } from '@shared/content/achievements';
import { BESTIARY, BOSS_IDS, FOE_IDS, RIVAL_IDS } from '@shared/content/descent/bestiary';
import { EVENT_IDS, EVENTS } from '@shared/content/descent/events';
import { STAGES } from '@shared/content/descent/forms';
import { MOD_IDS, type ModId } from '@shared/content/descent/mods';
import { RELIC_IDS, RELICS, type RelicId } from '@shared/content/descent/relics';
import { ACT_IDS, actId, type Fight } from '@shared/content/descent/route';
import { listOf, t } from '@shared/messages';
import type { ProgressView } from '@shared/progress';
import { achievementFeat, achievementName } from '@shared/words/achievements';
import { isAmong } from '@shared/words/names';
import { prizeKind, prizeTone } from '../parts/prizes';

type Known = ProgressView['descent'];

export interface Entry {
  id: string;
  art: 'relics' | 'mods' | 'foes' | 'events';
  /** The caption and the clue are all that shows until it is. */
  isMet: boolean;
  isLocked?: boolean;
  caption: string;
  clue: string;
  tone: string;
  name: string;
  text: string;
  notes: { heading: string; text: string }[];
}

function findable(kind: 'relic' | 'mod', id: RelicId | ModId, { met, locked }: Known) {
  const key = locked.includes(id) ? unlockedBy(kind, id) : undefined;
  const lock = key && t('descent.codex.lock', { name: achievementName(key), feat: achievementFeat(key) });
  return {
    id,
    isMet: met[kind].includes(id),
    isLocked: key !== undefined,
    clue: lock ?? t('descent.codex.unfound'),
    notes: lock ? [{ heading: t('descent.locked'), text: lock }] : [],
  };
}

function relicEntry(id: RelicId, known: Known): Entry {
  const { build } = RELICS[id];
  const prize = { kind: 'relic', id } as const;
  return {
    ...findable('relic', id, known),
    art: 'relics',
    caption: listOf([prizeKind(prize), ...(build ? [t(`descent.builds.${build}`)] : [])], 'unit'),
    tone: prizeTone(prize),
    name: relicName(id),
    text: relicText(id),
  };
}

const modEntry = (id: ModId, known: Known): Entry => ({
  ...findable('mod', id, known),
  art: 'mods',
  caption: t('descent.kinds.mod'),
  tone: 'var(--cyan)',
  name: modName(id),
  text: modText(id),
});

function foeEntry(id: Fight['enemies'][number], { met, beaten }: Known): Entry {
  const home = ACT_IDS.find((act) => {
    const { early, late, rivals, bosses } = BESTIARY[act];
    return [...early, ...late, rivals, bosses].flat().includes(id);
  });
  const act = t(`acts.${home ?? 'deep'}.name`);
  const notes = isAmong(BOSS_IDS, id)
    ? [
        ...STAGES[id].map((stage) => ({
          heading: t(`bossStages.${stage}.name`),
          text: t(`bossStages.${stage}.description`),
        })),
        { heading: t('descent.codex.weakness'), text: t(`foes.${id}.weakness`) },
      ]
    : [];
  return {
    id,
    art: 'foes',
    isMet: met.foe.includes(id),
    caption: beaten.includes(id) ? t('descent.codex.beaten', { act }) : act,
    clue: t('descent.codex.unmet'),
    tone: 'var(--pink)',
    name: foeName(id),
    text: foeText(id),
    notes,
  };
}

export const CHAPTERS = {
  relics: { columns: 10, entries: (known) => RELIC_IDS.map((id) => relicEntry(id, known)) },
  mods: { columns: 4, entries: (known) => MOD_IDS.map((id) => modEntry(id, known)) },
  enemies: { columns: 5, entries: (known) => FOE_IDS.map((id) => foeEntry(id, known)) },
  rivals: { columns: 3, entries: (known) => RIVAL_IDS.map((id) => foeEntry(id, known)) },
  bosses: { columns: 3, entries: (known) => BOSS_IDS.map((id) => foeEntry(id, known)) },
  events: {
    columns: 5,
    entries: ({ met }) =>
      EVENT_IDS.map((id) => ({
        id,
        art: 'events',
        isMet: met.event.includes(id),
        caption: listOf(
          EVENTS[id].acts.map((act) => t(`acts.${actId(act)}.name`)),
          'unit',
        ),
        clue: t('descent.codex.unmet'),
        tone: 'var(--cyan)',
        name: t(`events.${id}.title`),
        text: t(`events.${id}.text`),
        notes: [],
      })),
  },
} satisfies Record<string, { columns: number; entries: (known: Known) => Entry[] }>;
