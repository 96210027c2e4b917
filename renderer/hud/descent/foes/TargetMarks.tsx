import { useAim } from '@renderer/game/aim';
import { placeAmongKin } from '@renderer/game/sides';
import { standingFoes } from '@renderer/game/targets';
import { isAiming } from '@renderer/input/turnState';
import { rem } from '@renderer/theme/units';
import { formatNumber, Glyph } from '@renderer/ui';
import { TANK } from '@shared/content/field';
import styles from '../../field/FieldTags.module.css';
import { useBattle } from '../../useBattle';

/** From the top left corner of its hull. */
const OFFSET = { x: -18, y: -14 };

function Mark({ tank }: { tank: number }) {
  const { x, y, number } = useBattle((view, { tanks }) => {
    const { x = 0, y = 0, frame = TANK } = tanks[tank] ?? {};
    return { x: x - frame.halfWidth, y: y - frame.height, number: placeAmongKin(view, tank) };
  });
  const isTarget = useAim((aim) => aim.target === tank);
  if (!isTarget && number === null) return null;
  const at = { left: rem(x + OFFSET.x), top: rem(y + OFFSET.y) };
  return (
    <span aria-hidden data-side="enemy" data-target={isTarget} className={styles.tag} style={at}>
      {isTarget && <Glyph name="target" />}
      {number !== null && formatNumber(number)}
    </span>
  );
}

/** While the player aims at one of several: which is the target, and the numbers of those that look alike. */
export function TargetMarks() {
  const foes = useBattle((view) => (isAiming(view) ? standingFoes(view) : []));
  return foes.length > 1 && foes.map((tank) => <Mark key={tank} tank={tank} />);
}
