import { classes } from './classes';
import styles from './Icon.module.css';

const URLS = import.meta.glob<string>('../../assets/icons/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const urlOf = (name: string): string | undefined => URLS[`../../assets/icons/${name}.svg`];

const fetched = new Map<string, HTMLImageElement>();

/** For icons that will appear in the middle of a battle, where reading them would hold up a frame. */
export function fetchIcons(names: readonly string[]): void {
  for (const name of names)
    requestIdleCallback(() => {
      if (!fetched.has(name)) fetched.set(name, Object.assign(new Image(), { src: urlOf(name) }));
    });
}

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
      src={urlOf(name)}
      alt=""
      draggable={false}
    />
  );
}
