// While the player aims: how far the last shot at each foe fell from it, and what each crate holds.
import { findRoom, type Rect } from '@renderer/game/room';
import { rem } from '@renderer/theme/units';
import { Icon } from '@renderer/ui';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import { t } from '@shared/messages';
import { wareName } from '@shared/words/wares';
import { missBy } from '../words/outlook';
import { useBattle } from '../useBattle';
import styles from './FieldTags.module.css';

/** In field units, at the largest text. */
const MISS = { height: 26, letter: 11, padding: 14, rise: 54 };
const CRATE = { width: 44, height: 84, iconRise: 62 };
/** With its health bar, its number and its turn marker. */
const TANK = { width: 116, height: 108 };
/** In a match, with its name. */
const NAMED_TANK = { width: 170, height: 108 };
const BELOW_HUD = { x: 0, y: 220, width: FIELD_WIDTH, height: FIELD_HEIGHT - 220 };

const standingOn = ({ x, y }: Point, { width, height }: Pick<Rect, 'width' | 'height'>): Rect => ({
  x: x - width / 2,
  y: y - height,
  width,
  height,
});

export function SightTags() {
  const [tanks, objects, player] = useBattle(
    (view, battle) => [battle.tanks, battle.objects, view.player.tank] as const,
  );
  const isMatch = useBattle(({ match }) => Boolean(match));
  const crates = objects.filter((object) => object.kind === 'crate');
  const taken = [
    ...tanks.map((tank) => standingOn(tank, isMatch ? NAMED_TANK : TANK)),
    ...crates.map((crate) => standingOn(crate, CRATE)),
  ];
  const misses = tanks[player]?.ranging.map(({ target, at, miss }) => {
    if (!miss || !tanks[target]?.health) return null;
    const text = t('hud.feed.miss', missBy(miss));
    const width = MISS.padding + text.length * MISS.letter;
    const wanted = { x: at.x - width / 2, y: at.y - MISS.rise, width, height: MISS.height };
    const place = findRoom(wanted, taken, BELOW_HUD) ?? wanted;
    taken.push(place);
    const centre = { left: rem(place.x + width / 2), top: rem(place.y + MISS.height / 2) };
    return (
      <span key={target} data-miss className={styles.tag} style={centre}>
        {text}
      </span>
    );
  });
  return (
    <>
      {misses}
      {crates.map(({ x, y, ware }) => (
        <span
          key={x}
          role="img"
          aria-label={t('stage.crate', { ware: wareName(ware) })}
          className={styles.tag}
          style={{ left: rem(x), top: rem(y - CRATE.iconRise) }}
        >
          <Icon name={ware} size={2} />
        </span>
      ))}
    </>
  );
}
