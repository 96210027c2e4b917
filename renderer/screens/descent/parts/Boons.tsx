// What a choice does, worded from its data, so that no story can promise otherwise.
import { Art, lineUpName } from '@renderer/descent';
import { Sign } from '@renderer/hud';
import { classes, Icon } from '@renderer/ui';
import type { Boon, Prize } from '@shared/content/descent/boons';
import type { OfferView } from '@shared/descentView';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import styles from './Boons.module.css';
import { PrizeArt } from './PrizeArt';
import { isPrize, prizeName, usePrizeText } from './prizes';

const SIZE = 1.7;

const mark = (id: string) => <Art of="nodes" id={id} size={SIZE} />;

function pictureOf(boon: Boon): ReactNode {
  if (isPrize(boon)) return <PrizeArt prize={boon} size={SIZE} />;
  switch (boon.kind) {
    case 'lose':
      return <PrizeArt prize={boon.prize} size={SIZE} />;
    case 'power':
      return <Icon name={boon.id} size={SIZE} />;
    case 'nerve':
      return <Icon name="steady-nerve" size={SIZE} />;
    case 'madness':
      return boon.amount > 0 ? <Sign name="tentacle" /> : mark('calm');
    case 'maxHull':
      return mark('hull');
    case 'ambush':
      return mark('fight');
    default:
      return mark(boon.kind);
  }
}

function wordsOf(boon: Boon): string {
  if (isPrize(boon)) return prizeName(boon);
  if ('amount' in boon)
    return t(`descent.boons.${boon.amount < 0 ? 'less' : 'more'}.${boon.kind}`, {
      amount: Math.abs(boon.amount),
    });
  switch (boon.kind) {
    case 'lose':
      return t('descent.boons.lose', { name: prizeName(boon.prize) });
    case 'power':
      return t('descent.boons.power', { name: t(`powers.${boon.id}.name`) });
    case 'ambush':
      return t('descent.boons.ambush', { enemies: lineUpName(boon.enemies) });
    default:
      return t(`descent.boons.${boon.kind}`);
  }
}

function noteOn(boon: Boon, prizeText: (prize: Prize) => string): { name: string; text: string } | null {
  if (isPrize(boon)) return { name: prizeName(boon), text: prizeText(boon) };
  if (boon.kind !== 'power') return null;
  return { name: t(`powers.${boon.id}.name`), text: t(`powers.${boon.id}.summary`) };
}

function isHarm(boon: Boon): boolean {
  if ('amount' in boon) return boon.kind === 'madness' ? boon.amount > 0 : boon.amount < 0;
  return boon.kind === 'lose' || boon.kind === 'scar' || boon.kind === 'ambush';
}

/** With its price first. */
export const termsOf = ({ price, boons }: OfferView): readonly Boon[] =>
  price > 0 ? [{ kind: 'money', amount: -price }, ...boons] : boons;

/** What each thing that is named does. */
export function Footnotes({ boons }: { boons: readonly Boon[] }) {
  const prizeText = usePrizeText();
  return boons.map((boon, place) => {
    const note = noteOn(boon, prizeText);
    return (
      note && (
        <span key={place} className={styles.note}>
          <strong>{note.name}</strong> {note.text}
        </span>
      )
    );
  });
}

/** Made of spans, since it often stands in a button. */
export function Boons({ boons, className }: { boons: readonly Boon[]; className?: string }) {
  return (
    <span className={classes(styles.boons, className)}>
      {boons
        .filter((boon) => !('amount' in boon) || boon.amount !== 0)
        .map((boon, place) => (
          <span key={place} className={isHarm(boon) ? styles.harm : styles.help}>
            {pictureOf(boon)}
            {wordsOf(boon)}{' '}
          </span>
        ))}
    </span>
  );
}
