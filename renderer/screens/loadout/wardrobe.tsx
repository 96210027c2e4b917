// Every choice on the Loadout screen, with its swatch.
import { CROSSHAIR_COLORS, EXPLOSION_COLORS, SKIN_COLORS } from '@renderer/theme/cosmetics';
import { Glyph, Icon } from '@renderer/ui';
import { TITLES, unlockedBy, type AchievementId } from '@shared/content/achievements';
import { CROSSHAIR_IDS, EMOTE_IDS, EXPLOSION_IDS, SKIN_IDS, type WORN_KINDS } from '@shared/content/rewards';
import { t } from '@shared/messages';
import type { Loadout } from '@shared/progress';
import type { ReactNode } from 'react';
import styles from './swatches.module.css';

export type WornKind = (typeof WORN_KINDS)[number];

export interface Garment {
  name: () => string;
  swatch: ReactNode;
  /** What wearing it changes. */
  change: Partial<Loadout>;
  /** Undefined for what every player starts with. */
  achievement: AchievementId | undefined;
}

function SkinSwatch({ id }: { id: Loadout['skin'] }) {
  const { trim, light, shade } = SKIN_COLORS[id];
  return (
    <svg className={styles.tank} viewBox="0 0 60 40" stroke={trim} aria-hidden>
      <path d="M33 16 52 4" strokeWidth={4} />
      <path d="M20 20l3-8h12l5 8ZM6 28l6-8h36l7 8Z" fill={light} />
      <path d="M9 28h42a5 5 0 0 1 0 10H9a5 5 0 0 1 0-10Z" fill={shade} />
      <path d="M10 33h41" strokeWidth={3.5} strokeDasharray="0 8" />
    </svg>
  );
}

function FlameSwatch({ id }: { id: Loadout['explosion'] }) {
  const { core, body, edge } = EXPLOSION_COLORS[id];
  return (
    <span
      className={styles.flame}
      style={{ background: `radial-gradient(closest-side, ${core} 25%, ${body} 55%, ${edge})` }}
    />
  );
}

const garments = <Kind extends WornKind, Id extends Loadout[Kind]>(
  kind: Kind,
  ids: readonly Id[],
  name: (id: Id) => string,
  swatch: (id: Id) => ReactNode,
): Garment[] =>
  ids.map((id) => ({
    name: () => name(id),
    swatch: swatch(id),
    change: { [kind]: id },
    achievement: id === null ? undefined : unlockedBy(kind, id),
  }));

export const WARDROBE: Record<WornKind, Garment[]> = {
  skin: garments(
    'skin',
    SKIN_IDS,
    (id) => t(`cosmetics.skin.${id}.name`),
    (id) => <SkinSwatch id={id} />,
  ),
  explosion: garments(
    'explosion',
    EXPLOSION_IDS,
    (id) => t(`cosmetics.explosion.${id}.name`),
    (id) => <FlameSwatch id={id} />,
  ),
  crosshair: garments(
    'crosshair',
    CROSSHAIR_IDS,
    (id) => t(`cosmetics.crosshair.${id}.name`),
    (id) => (
      <span className={styles.glyph} style={{ color: CROSSHAIR_COLORS[id] }}>
        <Glyph name="target" />
      </span>
    ),
  ),
  emote: garments(
    'emote',
    EMOTE_IDS,
    (id) => t(`cosmetics.emote.${id}.name`),
    (id) => id !== 'none' && <Icon name="nuke" size={2.2} />,
  ),
  title: garments(
    'title',
    [null, ...TITLES],
    (id) => (id === null ? t('screens.loadout.noTitle') : t(`titles.${id}`)),
    () => null,
  ),
};
