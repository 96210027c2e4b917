import { hasHealth } from '@renderer/game/match';
import { classes } from '@renderer/ui';
import { clamp } from '@shared/math';
import styles from './SeatBar.module.css';
import { useMatch } from './useMatch';

/** A tank's health and shield. Where nobody has health, it is its seat's points beside the leader's. */
export function SeatBar({ tank, className }: { tank: number; className?: string }) {
  const [filled, shielded] = useMatch(({ seats }, view, { tanks }) => {
    const { health = 0, maxHealth = 1, shield = 0, seat = 0 } = tanks[tank] ?? {};
    if (hasHealth(view)) return [health / maxHealth, shield / maxHealth] as const;
    return [(seats[seat]?.score ?? 0) / Math.max(1, ...seats.map(({ score }) => score)), 0] as const;
  });
  const widthOf = (share: number) => ({ scale: `${clamp(share, 0, 1)} 1` });
  return (
    <span className={classes(styles.bar, className)}>
      <span className={styles.lost} style={widthOf(filled)} />
      <span className={styles.left} style={widthOf(filled)} />
      <span className={styles.shield} style={widthOf(shielded)} />
    </span>
  );
}
