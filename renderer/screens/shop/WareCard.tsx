import { Demo } from '@renderer/demo';
import { send } from '@renderer/game/connection';
import { Sign } from '@renderer/hud';
import { classes, formatMoney, formatNumber, Glyph, Icon, Pressable } from '@renderer/ui';
import { t } from '@shared/messages';
import type { ShopOffer, WeaponFigures } from '@shared/view';
import { damageText } from '@shared/words/wares';
import { useRef, type CSSProperties } from 'react';
import { unseen } from '../parts/tags';
import styles from './WareCard.module.css';
import { wareOf } from './wares';

function WeaponGist({ weapon }: { weapon: WeaponFigures }) {
  if (weapon.use === 'range') return t('screens.shop.rangingShot');
  return (
    <>
      {weapon.damage > 0 && (
        <span>
          <Glyph name="bolt" />
          {damageText(weapon)}
        </span>
      )}
      <span>
        <Glyph name="target" />
        {formatNumber(weapon.radius)}
      </span>
    </>
  );
}

interface WareCardProps {
  offer: ShopOffer;
  autoFocus: boolean;
  onInspect: () => void;
}

export function WareCard({ offer, autoFocus, onInspect }: WareCardProps) {
  const { ware, price, pack, figures: weapon, owned, bought, refusal } = offer;
  const { name, description, tone, gist } = wareOf(offer);
  const buyButton = useRef<HTMLButtonElement>(null);
  const undo = () => {
    if (bought === 0) return;
    // The undo button is about to go, and must not take the focus with it.
    if (bought === 1) buyButton.current?.focus();
    send({ type: 'undoBuy', ware });
  };

  return (
    <li
      aria-label={name}
      data-ware={ware}
      className={classes('cut', styles.card, refusal && styles.refused, owned > 0 && styles.owned)}
      style={{ '--tone': tone } as CSSProperties}
      onPointerMove={onInspect}
      onFocus={onInspect}
      onContextMenu={undo}
    >
      <Pressable
        ref={buyButton}
        autoFocus={autoFocus}
        className={styles.buy}
        aria-label={t('screens.shop.buy', { name })}
        aria-description={t('screens.shop.offer', { price, pack, description, refusal: refusal ?? '' })}
        disabled={refusal !== null}
        onClick={() => send({ type: 'buy', ware })}
      >
        <span className={styles.name}>{name}</span>
        <span className={styles.figures}>{weapon ? <WeaponGist weapon={weapon} /> : gist}</span>
      </Pressable>
      <Demo ware={ware} className={styles.demo} />
      <Icon name={ware} size={3.8} className={styles.icon} />
      {weapon && weapon.curse > 0 && (
        <span className={styles.curse}>
          <Sign name="tentacle" />
        </span>
      )}
      {owned > 0 && (
        <span key={owned} className={styles.count}>
          {t.rich('screens.shop.ownedCount', { owned, unseen })}
        </span>
      )}
      <div className={styles.price}>
        {formatMoney(price)}
        {pack > 1 && bought === 0 && <small>{t('screens.shop.perPack', { pack })}</small>}
        {bought > 0 && (
          <Pressable className={styles.undo} aria-label={t('screens.shop.undo', { name })} onClick={undo}>
            <Glyph name="undo" />
          </Pressable>
        )}
      </div>
    </li>
  );
}
