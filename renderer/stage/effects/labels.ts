import { FIELD_WIDTH } from '@shared/content/field';
import { clamp, type Point } from '@shared/math';
import styles from './Labels.module.css';

export interface Label {
  at: Point;
  color: string;
  caption?: string;
  /** Shown with its sign. Amounts that share a `tally` and come close together are added up in one label. */
  amount?: number;
  tally?: string;
}

interface Showing {
  element: HTMLElement;
  animation: Animation;
  tally: string | undefined;
  amount: number;
  at: Point;
}

const LIFE_MS = 1700;
const TALLY_MS = 900;
const HEAVY_AMOUNT = 40;
const ROOM = { width: 105, height: 50 };
const UNITS_PER_REM = 16;

const RISE: Keyframe[] = [
  { transform: 'translateY(0.6rem) scale(1.35)', opacity: 1, easing: 'ease-out' },
  { transform: 'none', opacity: 1, offset: 0.1 },
  { transform: 'translateY(-0.9rem)', opacity: 1, offset: 0.78 },
  { transform: 'translateY(-1.8rem)', opacity: 0 },
];
const FADE = RISE.map((keyframe) => ({ ...keyframe, transform: 'none' }));

/** Numbers and words over the field. They are DOM text, so they stay sharp however small the canvas is. */
export class Labels {
  private readonly showing = new Set<Showing>();

  constructor(private readonly host: HTMLElement) {}

  show(label: Label, calm: boolean): void {
    const isOpen = ({ tally, animation }: Showing): boolean =>
      tally !== undefined && tally === label.tally && Number(animation.currentTime) < TALLY_MS;
    const shown = [...this.showing].find(isOpen) ?? this.add(label, calm);
    shown.animation.currentTime = 0;
    if (label.amount === undefined) return;
    shown.amount += label.amount;
    shown.element.textContent = `${shown.amount < 0 ? '−' : '+'}${Math.abs(shown.amount)}`;
    if (styles.heavy) shown.element.classList.toggle(styles.heavy, Math.abs(shown.amount) >= HEAVY_AMOUNT);
  }

  clear(): void {
    for (const { animation } of this.showing) animation.finish();
  }

  private add({ at: wanted, color, caption = '', tally }: Label, calm: boolean): Showing {
    const at = { x: clamp(wanted.x, ROOM.width / 2, FIELD_WIDTH - ROOM.width / 2), y: wanted.y };
    const overlaps = (other: Showing): boolean =>
      Math.abs(other.at.x - at.x) < ROOM.width && Math.abs(other.at.y - at.y) < ROOM.height;
    while ([...this.showing].some(overlaps)) at.y -= ROOM.height / 2;

    const element = this.host.appendChild(document.createElement('div'));
    element.className = styles.label ?? '';
    element.dataset.caption = caption;
    element.style.setProperty('--color', color);
    element.style.left = `${at.x / UNITS_PER_REM}rem`;
    element.style.top = `${at.y / UNITS_PER_REM}rem`;
    const shown = { element, animation: element.animate(calm ? FADE : RISE, LIFE_MS), tally, amount: 0, at };
    shown.animation.onfinish = () => {
      element.remove();
      this.showing.delete(shown);
    };
    this.showing.add(shown);
    return shown;
  }
}
