import { Demo } from '@renderer/demo';
import { send } from '@renderer/game/connection';
import { classes, formatNumber, Glyph, Icon, Panel, Pressable, Screen } from '@renderer/ui';
import type { WeaponId } from '@shared/content/weapons';
import type { DraftCard, MatchView } from '@shared/matchView';
import { t } from '@shared/messages';
import { SHELF_OF, SHELVES } from '@shared/shelves';
import { weaponName } from '@shared/words/names';
import { damageText } from '@shared/words/wares';
import { useState, type CSSProperties } from 'react';
import card from '../../parts/card.module.css';
import { Figure, Figures } from '../../parts/Figures';
import { SHELF_TONES } from '../../parts/shelfTones';
import styles from './DraftScreen.module.css';
import { Hands } from './Hands';
import { PauseButton } from './PauseButton';
import play from './play.module.css';
import { TurnFrame, TurnPlate } from './TurnPlate';

/** The copies of one weapon, which lie on each other. */
interface Pile extends Pick<DraftCard, 'weapon' | 'figures'> {
  free: DraftCard[];
}

const pilesOf = (spread: readonly DraftCard[]): Pile[] =>
  [...new Map(spread.map((each) => [each.weapon, each])).values()]
    .map(({ weapon, figures }) => ({
      weapon,
      figures,
      free: spread.filter((each) => each.weapon === weapon && each.takenBy === null),
    }))
    .sort((a, b) => SHELVES.indexOf(SHELF_OF[a.weapon]) - SHELVES.indexOf(SHELF_OF[b.weapon]));

interface PileCardProps {
  pile: Pile;
  canPick: boolean;
  autoFocus: boolean;
  onInspect: () => void;
}

function PileCard({ pile: { weapon, figures, free }, canPick, autoFocus, onInspect }: PileCardProps) {
  const [top] = free;
  return (
    <Pressable
      aria-label={t('versusScreens.draft.take', { name: weaponName(weapon) })}
      aria-description={t('versusScreens.draft.left', { count: free.length })}
      autoFocus={autoFocus}
      disabled={!top}
      className={classes('cut', card.card, styles.pile)}
      style={top && ({ '--tone': SHELF_TONES[SHELF_OF[weapon]] } as CSSProperties)}
      onFocusCapture={onInspect}
      onPointerMove={onInspect}
      onClick={() => {
        if (top && canPick) send({ type: 'choose', option: top.option });
      }}
    >
      <Icon name={weapon} />
      <strong>{weaponName(weapon)}</strong>
      <span className={styles.damage}>
        <Glyph name={top ? 'bolt' : 'check'} /> {top ? damageText(figures) : t('versusScreens.draft.taken')}
      </span>
      {free.length > 1 && <b>{t('versusScreens.draft.copies', { count: free.length })}</b>}
    </Pressable>
  );
}

function Details({ pile: { weapon, figures } }: { pile: Pile }) {
  return (
    <Panel aria-label={t('screens.shop.details')} className={styles.details}>
      <h2 className="display">{weaponName(weapon)}</h2>
      <Demo ware={weapon} />
      <Figures columns={1}>
        <Figure label={t('screens.shop.damage')}>{damageText(figures)}</Figure>
        <Figure label={t('screens.shop.radius')}>{formatNumber(figures.radius)}</Figure>
      </Figures>
      <p>{t(`weapons.${weapon}.description`)}</p>
    </Panel>
  );
}

export function DraftScreen({ match, draft }: { match: MatchView; draft: NonNullable<MatchView['draft']> }) {
  const [inspected, inspect] = useState<WeaponId | null>(null);
  const { seats, acting } = match;
  const seat = seats[acting ?? -1];
  const piles = pilesOf(draft.spread);
  const shown = piles.find(({ weapon }) => weapon === inspected) ?? piles[0];
  const held = draft.spread.filter(({ takenBy }) => takenBy !== null && takenBy === acting).length;
  const canPick = seat?.computer === null;

  const header = (
    <>
      {seat && <TurnPlate seat={seat} said={t('versusScreens.draft.whose', { name: seat.name })} />}
      <div className={classes(play.brief, play.purse)}>
        <Figures>
          <Figure label={t('versusScreens.draft.pick')}>
            {t('versusScreens.roundOf', { round: Math.min(held + 1, draft.picks), rounds: draft.picks })}
          </Figure>
        </Figures>
        <PauseButton />
      </div>
      {seat && <TurnFrame seat={seat} />}
    </>
  );
  return (
    <Screen
      key={canPick ? `${acting} ${held}` : null}
      title={t('versusScreens.presets.draft.name')}
      header={header}
      className={styles.draft}
    >
      <div
        role="group"
        aria-label={t('versusScreens.draft.spread')}
        className={styles.spread}
        style={{ '--columns': Math.max(3, Math.ceil(Math.sqrt(piles.length))) } as CSSProperties}
      >
        {piles.map((pile) => (
          <PileCard
            key={pile.weapon}
            pile={pile}
            canPick={canPick}
            autoFocus={pile === shown}
            onInspect={() => inspect(pile.weapon)}
          />
        ))}
      </div>
      {shown && <Details pile={shown} />}
      <Hands match={match} draft={draft} />
    </Screen>
  );
}
