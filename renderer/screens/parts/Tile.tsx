import { classes, Pressable } from '@renderer/ui';
import type { ComponentProps } from 'react';
import styles from './Tile.module.css';

interface TileProps extends ComponentProps<typeof Pressable> {
  chosen: boolean;
  /** The picture stands above the name, not beside it. */
  upright?: boolean;
}

/** One of a set, of which one is chosen. */
export function Tile({ chosen, upright, ...rest }: TileProps) {
  return (
    <Pressable
      aria-pressed={chosen}
      className={classes('cut', styles.tile, upright && styles.upright)}
      {...rest}
    />
  );
}
