// On screen, words are the page's. A clip has only the canvas, so its words are painted.
import { seatOfTank } from '@renderer/game/match';
import { findRoom, type Rect } from '@renderer/game/room';
import { hueOf, SEAT_COLORS } from '@renderer/theme/seats';
import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import type { Point } from '@shared/math';
import { t } from '@shared/messages';
import type { RunView } from '@shared/view';
import { LABEL_TIMES, type Label } from '../effects/labels';
import { STAGE_HEIGHT, type Look } from '../frame';
import { INK, mix, WHITE } from '../paint/color';
import { ramp } from '../paint/curves';
import { fillBox, horizontal, spread, vertical, type Pen } from '../paint/pen';

const FIELD = { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
const SIZES = { amount: 46, caption: 18, grand: 36, name: 24, footer: 26 };
const CLIMB = 14;
const MARGIN = 40;
const NAME_HEIGHT = 62;
const TRIM = { left: '#35e7ff', right: '#ff4fa7' };

type Face = 'body' | 'display';

interface Showing extends Label {
  age: number;
  room?: Rect;
}

/** Damage and other labels, the names in a match, and a footer where the control bar would be. */
export class Captions {
  private showing: Showing[] = [];
  private names: Rect[] = [];
  private readonly style = getComputedStyle(document.documentElement);

  constructor(
    private readonly pen: Pen,
    private readonly look: Look,
    private readonly title: string,
  ) {}

  /** A canvas waits for no font. */
  async loadFonts({ match }: RunView): Promise<void> {
    const words = [
      t('screens.menu.gameName'),
      this.title,
      ...(match?.seats.map(({ name }) => name) ?? []),
    ].join();
    const text = words + words.toUpperCase();
    await Promise.all(
      (['body', 'display'] as const).map((face) => document.fonts.load(this.font(face, 1), text)),
    );
  }

  show(label: Label): void {
    const open = this.showing.find(
      ({ tally, age }) => tally !== undefined && tally === label.tally && age < LABEL_TIMES.tally,
    );
    if (!open) this.showing.push({ ...label, age: 0 });
    else open.age = 0;
    if (open && label.amount !== undefined) open.amount = (open.amount ?? 0) + label.amount;
  }

  draw(view: RunView, dt: number): void {
    this.drawNames(view);
    this.drawFooter();
    this.showing = this.showing.filter((label) => (label.age += dt * 1000) < LABEL_TIMES.life);
    for (const label of this.showing) this.drawLabel(label);
  }

  private font(face: Face, size: number): string {
    return `700 ${size}px ${this.style.getPropertyValue(`--font-${face}`)}`;
  }

  private widthOf(text: string, face: Face, size: number): number {
    this.pen.font = this.font(face, size);
    return this.pen.measureText(text).width;
  }

  private write(
    text: string,
    face: Face,
    size: number,
    color: string,
    { x, y }: Point,
    align: CanvasTextAlign = 'center',
  ): void {
    const { pen } = this;
    pen.font = this.font(face, size);
    pen.textAlign = align;
    pen.lineJoin = 'round';
    pen.lineWidth = 6;
    pen.strokeStyle = INK;
    pen.fillStyle = mix(color, WHITE, 0.3);
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
  }

  private drawNames(view: RunView): void {
    this.names = [];
    view.battle?.tanks.forEach(({ x, y, vital, health }, tank) => {
      const seat = seatOfTank(view, tank);
      if (!seat || !vital || health <= 0) return;
      const width = this.widthOf(seat.name, 'body', SIZES.name);
      const wanted = { x: x - width / 2, y: y - NAME_HEIGHT - SIZES.name, width, height: SIZES.name };
      const room = findRoom(wanted, this.names, FIELD) ?? wanted;
      const color = SEAT_COLORS[this.look.palette][hueOf(seat.color)];
      this.names.push(room);
      this.write(seat.name, 'body', SIZES.name, color, { x: room.x, y: room.y + room.height }, 'left');
    });
  }

  private drawFooter(): void {
    const { pen } = this;
    const height = STAGE_HEIGHT - FIELD_HEIGHT;
    const y = FIELD_HEIGHT + (height + SIZES.footer * 0.7) / 2;
    fillBox(
      pen,
      [0, FIELD_HEIGHT, FIELD_WIDTH, height],
      vertical(pen, FIELD_HEIGHT, STAGE_HEIGHT, spread('#190a38', INK)),
    );
    fillBox(
      pen,
      [0, FIELD_HEIGHT, FIELD_WIDTH, 2.5],
      horizontal(pen, 0, FIELD_WIDTH, spread(TRIM.left, TRIM.right)),
    );
    this.write(this.title.toUpperCase(), 'display', SIZES.footer, TRIM.left, { x: MARGIN, y }, 'left');
    const game = t('screens.menu.gameName').toUpperCase();
    this.write(game, 'display', SIZES.footer, TRIM.right, { x: FIELD_WIDTH - MARGIN, y }, 'right');
  }

  private drawLabel(label: Showing): void {
    const { at, color, amount, grand, age } = label;
    const figure =
      amount === undefined ? '' : t(amount < 0 ? 'stage.loss' : 'stage.gain', { amount: Math.abs(amount) });
    const caption = label.caption?.toUpperCase() ?? '';
    const captionSize = caption ? SIZES[grand ? 'grand' : 'caption'] : 0;
    if (!label.room) {
      // With room for its tally to gain a digit.
      const width = Math.max(
        this.widthOf(`${figure}0`, 'body', SIZES.amount),
        this.widthOf(caption, 'display', captionSize),
      );
      const height = (figure ? SIZES.amount : 0) + captionSize + CLIMB;
      const wanted = { x: at.x - width / 2, y: at.y - height, width, height };
      const taken = this.showing.flatMap(({ room }) => room ?? []);
      label.room = findRoom(wanted, [...taken, ...this.names], FIELD) ?? wanted;
    }
    const share = age / LABEL_TIMES.life;
    const x = label.room.x + label.room.width / 2;
    const y = label.room.y + label.room.height - CLIMB * share;
    this.pen.globalAlpha = ramp(share, 1, 0.78);
    this.write(figure, 'body', SIZES.amount, color, { x, y: y - captionSize });
    this.write(caption, 'display', captionSize, color, { x, y });
    this.pen.globalAlpha = 1;
  }
}
