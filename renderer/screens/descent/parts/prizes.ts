// What the screens say of anything that can be held.
import { modName, modText, relicName, relicText } from '@renderer/descent';
import type { Boon, Prize } from '@shared/content/descent/boons';
import { RELICS, type Rarity } from '@shared/content/descent/relics';
import type { OfferView } from '@shared/descentView';
import { t } from '@shared/messages';
import { itemDescription, wareName } from '@shared/words/wares';
import { useDescent } from './useDescent';

const RARITY_TONES: Record<Rarity, string> = {
  common: 'var(--violet)',
  uncommon: 'var(--green)',
  rare: 'var(--gold)',
  boss: 'var(--red)',
};

const KIND_TONES = { weapon: 'var(--pink)', mod: 'var(--cyan)', item: 'var(--orange)' };

export const isPrize = (boon: Boon): boon is Prize => boon.kind === 'relic' || boon.kind in KIND_TONES;

/** What an offer gives, and what it takes away. */
export const prizeIn = ({ boons }: OfferView): Prize | undefined => boons.find(isPrize);
export const lossIn = ({ boons }: OfferView): Prize | undefined =>
  boons.find((boon) => boon.kind === 'lose')?.prize;

export const prizeTone = (prize: Prize): string =>
  prize.kind === 'relic' ? RARITY_TONES[RELICS[prize.id].rarity] : KIND_TONES[prize.kind];

export const prizeKind = (prize: Prize): string =>
  prize.kind === 'relic'
    ? t(`descent.rarities.${RELICS[prize.id].rarity}`)
    : t(`descent.kinds.${prize.kind}`);

export function prizeName(prize: Prize): string {
  if (prize.kind === 'relic') return relicName(prize.id);
  return prize.kind === 'mod' ? modName(prize.id) : wareName(prize.id);
}

/** What reads the same in any run, or in none. */
export function gearText(prize: Exclude<Prize, { kind: 'item' }>): string {
  switch (prize.kind) {
    case 'relic':
      return relicText(prize.id);
    case 'mod':
      return modText(prize.id);
    case 'weapon':
      return t(`weapons.${prize.id}.description`);
  }
}

export function usePrizeText(): (prize: Prize) => string {
  const { itemAmounts } = useDescent().descent;
  return (prize) =>
    prize.kind === 'item' ? itemDescription(prize.id, itemAmounts[prize.id]) : gearText(prize);
}
