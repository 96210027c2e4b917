import { classes, Glyph } from '@renderer/ui';
import type { CSSProperties } from 'react';
import styles from './Art.module.css';

const FOLDER = '../../assets/descent';
// Only the addresses are bundled. A drawing is read when it is first shown.
const URLS = import.meta.glob<string>('../../assets/descent/*/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

interface ArtProps {
  /** A folder of assets/descent. */
  of: 'relics' | 'mods' | 'foes' | 'nodes' | 'events' | 'endings';
  id: string;
  /** Of a square one, in rem. Without it, the size is left to CSS. */
  size?: number;
  className?: string;
}

/** Decoration only. A stored run may name something that this build has no drawing of, which gets a stand-in. */
export function Art({ of, id, size, className }: ArtProps) {
  const src = URLS[`${FOLDER}/${of}/${id}.svg`];
  const style = size ? ({ '--size': `${size}rem` } as CSSProperties) : undefined;
  const look = { className: classes(styles.art, style && styles.square, className), style };
  return src ? (
    <img {...look} src={src} alt="" draggable={false} />
  ) : (
    <span {...look}>
      <Glyph name="info" />
    </span>
  );
}
