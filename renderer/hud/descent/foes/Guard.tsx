import { t } from '@shared/messages';
import { TintGlyph } from '../../pieces/symbols';
import { useBattle } from '../../useBattle';
import styles from './Deeds.module.css';

/** How much less, or more, a shell from above hurts it just now, and why. The row's tip has the whole of it. */
export function Guard({ tank, isBrief }: { tank: number; isBrief: boolean }) {
  const { blocked = 0, topBlocked = 0 } = useBattle((_, { tanks }) => tanks[tank]?.armour) ?? {};
  const { pose = 'plain', ward } = useBattle((_, { tanks }) => tanks[tank]?.foe) ?? {};
  const share = blocked || topBlocked;
  const words = [
    !isBrief && pose !== 'plain' && t(`hud.descent.poses.${pose}`),
    share !== 0 && t(`hud.descent.guard.${share > 0 ? 'armour' : 'exposed'}`, { share: Math.abs(share) }),
  ].filter(Boolean);
  if (words.length === 0) return null;
  return (
    <span data-exposed={share < 0} className={styles.guard}>
      {ward && 'tint' in ward && <TintGlyph tint={ward.tint} />}
      {words.join(' ')}
    </span>
  );
}
