import { classes } from './classes';
import styles from './Icon.module.css';

const URLS = import.meta.glob<string>('../../assets/icons/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

interface IconProps {
  /** A file in assets/icons, without its extension. */
  name: string;
  /** In rem. */
  size?: number;
  className?: string;
}

/** Decoration only: the name of the thing belongs in the text beside it. */
export function Icon({ name, size = 3, className }: IconProps) {
  return (
    <img
      className={classes(styles.icon, className)}
      style={{ width: `${size}rem`, height: `${size}rem` }}
      src={URLS[`../../assets/icons/${name}.svg`]}
      alt=""
      draggable={false}
    />
  );
}
