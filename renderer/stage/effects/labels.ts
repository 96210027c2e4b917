import { rectsOf } from '@renderer/game/measure';
import { findRoom, type Rect } from '@renderer/game/room';
import { pixelsPerUnit, rem } from '@renderer/theme/units';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import { t } from '@shared/messages';
import styles from './Labels.module.css';

export interface Label {
  at: Point;
  color: string;
  caption?: string;
  /** Shown with its sign. Amounts that share a `tally` and come close together are added up in one label. */
  amount?: number;
  tally?: string;
  /** The address of a picture to show above the caption. */
  icon?: string;
  /** Its caption is a headline. */
  grand?: boolean;
}

interface Showing {
  element: HTMLElement;
  animation: Animation;
  tally: string | undefined;
  amount: number;
  /** All that it covers as it swells and rises. */
  room?: Rect;
}

/** In milliseconds: how long one shows, and how long its tally stays open. */
export const LABEL_TIMES = { life: 1700, tally: 900 };
const HEAVY_AMOUNT = 40;
/** Below the HUD. */
const BOUNDS = { x: 0, y: 130, width: FIELD_WIDTH, height: FIELD_HEIGHT - 130 };
const SWELL = 1.15;
/** In field units. */
const CLIMB = 14;
const OUTLINE = 4;

const RISE: Keyframe[] = [
  { transform: `scale(${SWELL})`, opacity: 1, easing: 'ease-out' },
  { transform: 'none', opacity: 1, offset: 0.1 },
  { transform: `translateY(${rem(-CLIMB / 2)})`, opacity: 1, offset: 0.78 },
  { transform: `translateY(${rem(-CLIMB)})`, opacity: 0 },
];
const FADE = RISE.map((keyframe) => ({ ...keyframe, transform: 'none' }));

/** Numbers and words over the field. They are DOM text, so they stay sharp however small the canvas is. */
export class Labels {
  private readonly showing = new Set<Showing>();
  /** Those that come together are measured together, since each measuring lays the page out. */
  private readonly unplaced = new Map<Showing, Point>();

  constructor(private readonly host: HTMLElement) {}

  show(label: Label, calm: boolean): void {
    if (this.unplaced.size === 0) queueMicrotask(() => this.placeAll());
    const isOpen = ({ tally, animation }: Showing): boolean =>
      tally !== undefined && tally === label.tally && Number(animation.currentTime) < LABEL_TIMES.tally;
    const shown = [...this.showing].find(isOpen) ?? this.add(label, calm);
    shown.animation.currentTime = 0;
    if (label.amount !== undefined) {
      const amount = Math.abs((shown.amount += label.amount));
      shown.element.textContent = t(shown.amount < 0 ? 'stage.loss' : 'stage.gain', { amount });
      shown.element.dataset.heavy = String(amount >= HEAVY_AMOUNT);
    }
    if (!this.unplaced.has(shown)) this.unplaced.set(shown, label.at);
  }

  clear(): void {
    for (const { animation } of this.showing) animation.finish();
  }

  /** By their measured sizes, which grow with a tally, the player's text size and the language. */
  private placeAll(): void {
    const [unit, names] = [pixelsPerUnit(), rectsOf('[data-name-tag], [data-speech]')];
    const measured = [...this.unplaced].map(([shown, { x, y }]) => {
      const width = (shown.element.offsetWidth / unit) * SWELL + OUTLINE * 2;
      const height = (shown.element.offsetHeight / unit) * SWELL + CLIMB;
      return { shown, at: { x, y }, width, height };
    });
    this.unplaced.clear();
    for (const { shown, at, width, height } of measured) this.place(shown, at, width, height, names);
  }

  private place(shown: Showing, at: Point, width: number, height: number, names: Rect[]): void {
    const { element, room } = shown;
    const foot = room ? { x: room.x + room.width / 2, y: room.y + room.height } : at;
    const wanted = { x: foot.x - width / 2, y: foot.y - height, width, height };
    const taken = [...this.showing].flatMap((other) => (other !== shown && other.room ? [other.room] : []));
    shown.room = findRoom(wanted, [...taken, ...names], BOUNDS) ?? wanted;
    element.style.left = rem(shown.room.x + width / 2);
    element.style.top = rem(shown.room.y + height);
  }

  private add({ color, caption, tally, icon, grand }: Label, calm: boolean): Showing {
    const element = this.host.appendChild(document.createElement('div'));
    element.className = styles.label ?? '';
    element.dataset.caption = caption ?? '';
    element.dataset.grand = String(grand ?? false);
    element.style.setProperty('--color', color);
    if (icon) element.append(Object.assign(new Image(), { src: icon }));
    const shown = {
      element,
      animation: element.animate(calm ? FADE : RISE, LABEL_TIMES.life),
      tally,
      amount: 0,
    };
    shown.animation.onfinish = () => {
      element.remove();
      this.showing.delete(shown);
    };
    this.showing.add(shown);
    return shown;
  }
}
