import type { Side } from '@renderer/game/sides';
import { FIELD_WIDTH } from '@shared/content/field';
import type { FieldObject } from '@shared/content/objects';
import { clamp, type Point } from '@shared/math';
import type { ShellView } from '@shared/view';
import { TONGUE } from '../effects/art';
import type { Effects } from '../effects/effects';
import type { Spray } from '../effects/particles';
import { debris, DUST, sparks } from '../effects/shapes';
import type { Frame } from '../frame';
import type { Brush } from '../paint/brush';
import { DANGER } from '../paint/color';
import { happens } from '../paint/curves';
import { BUBBLE, CHEVRON, CHUNK, EMBER, GLINT, SMOKE, STREAK } from '../paint/stencils';
import { SHELL, SHELL_LOOKS, type Exhaust, type Projectile } from './looks';
import { isThroughPortal, isWrap, positionAt, type Fix } from './track';

interface Flight {
  shell: ShellView;
  track: [Fix, ...Fix[]];
  /** Seconds since it left the view, while its tail catches up; null in flight. */
  goneFor: number | null;
}

/** Adds to a shell, whose place some ticks ago `past` gives. */
export type Ornament = (brush: Brush, frame: Frame, shell: ShellView, past: (ticks: number) => Point) => void;

const TAIL = { ticks: 30, segments: 15, lingers: 0.35 };
/** The marker of a shell above the screen hangs below the HUD, which would hide it at the very top. */
const MARKER = { y: 150, margin: 16 };

const EXHAUSTS: Record<Exhaust, (Omit<Spray, 'color' | 'count'> & { color?: string }) | null> = {
  none: null,
  smoke: {
    stencil: SMOKE,
    color: '#b9a3dc',
    speed: 14,
    life: 0.9,
    size: 5,
    growth: 3,
    alpha: 0.4,
    windage: 1,
  },
  sparks: { stencil: STREAK, speed: 170, life: 0.4, size: 3, gravity: 300 },
  embers: { stencil: EMBER, speed: 34, life: 0.7, size: 9, gravity: -30 },
  dust: { stencil: CHUNK, speed: 40, life: 0.6, size: 3, gravity: 320 },
  bubbles: { stencil: BUBBLE, speed: 30, life: 0.9, size: 5, gravity: -40, growth: 1.3 },
  glitter: { stencil: GLINT, speed: 16, life: 0.9, size: 9 },
};

/** Shells in flight, drawn between the ticks at which they were seen. */
export class Shells {
  private flights: Flight[] = [];
  /** Where the newest shell was last drawn; null when none is in the air. */
  leader: Point | null = null;

  constructor(private readonly ornament?: Ornament) {}

  observe(shells: readonly ShellView[], tick: number, objects: readonly FieldObject[] = []): void {
    const unmatched = new Map(shells.map((shell) => [shell.id, shell]));
    for (const flight of this.flights.filter(({ goneFor }) => goneFor === null)) {
      const shell = unmatched.get(flight.shell.id);
      // Beyond a portal it is a new flight, so that no tail joins the two.
      if (!shell || isThroughPortal(flight.shell, shell, objects)) {
        flight.goneFor = 0;
        continue;
      }
      unmatched.delete(shell.id);
      flight.shell = shell;
      if (flight.track.at(-1)?.tick !== tick) flight.track.push({ x: shell.x, y: shell.y, tick });
      if (flight.track.length > TAIL.ticks * 2) flight.track.shift();
    }
    for (const shell of unmatched.values())
      this.flights.push({ shell, track: [{ x: shell.x, y: shell.y, tick }], goneFor: null });
  }

  draw(brush: Brush, frame: Frame, tick: number, effects: Effects, sideOf: (tank: number) => Side): void {
    this.leader = null;
    this.flights = this.flights.filter(({ goneFor }) => (goneFor ?? 0) < TAIL.lingers);
    for (const flight of this.flights) {
      const { tint, owner, hazard } = flight.shell;
      const side = sideOf(owner);
      const plain = side === 'enemy' && !hazard ? DANGER : SHELL_LOOKS[projectileOf(flight.shell)].color;
      const color = tint ? frame.look.tints[tint] : plain;
      if (flight.goneFor === null) {
        drawTail(brush, flight, tick, color, 1);
        this.ornament?.(brush, frame, flight.shell, (ticks) => positionAt(flight.track, tick - ticks));
        this.leader = drawBody(brush, frame, flight, tick, color, effects, side);
      } else drawTail(brush, flight, tick, color, 1 - (flight.goneFor += frame.dt) / TAIL.lingers);
    }
  }
}

const projectileOf = ({ weapon, hazard }: ShellView): Projectile => (hazard === 'meteor' ? hazard : weapon);

function drawTail(brush: Brush, { shell, track }: Flight, tick: number, color: string, alpha: number): void {
  if (shell.motion === 'flowing') return;
  const segments = shell.generation ? Math.ceil(TAIL.segments / 2) : TAIL.segments;
  let head = positionAt(track, tick);
  for (let segment = 0; segment < segments; segment++) {
    const next = positionAt(track, tick - ((segment + 1) * TAIL.ticks) / TAIL.segments);
    const left = 1 - segment / segments;
    if (head !== next && !isWrap(head, next)) brush.line(color, head, next, 1 + left * 4.5, left * alpha);
    head = next;
  }
}

function drawBody(
  brush: Brush,
  frame: Frame,
  flight: Flight,
  tick: number,
  color: string,
  effects: Effects,
  side: Side,
): Point {
  const { shell, track } = flight;
  const look = SHELL_LOOKS[projectileOf(shell)];
  const at = positionAt(track, tick);
  const [behind, ahead] = [positionAt(track, tick - 1), positionAt(track, tick + 1)];
  const size = shell.hazard ? 1.5 : shell.generation ? 0.85 : 1.2;

  if (shell.motion === 'flowing') {
    const flame = side === 'player' ? frame.look.loadout.explosion : 'fire';
    const flicker = Math.sin(frame.time * 22 + shell.id * 2);
    brush.glow(look.color, at, 34, 0.5);
    brush.stamp(TONGUE, flame, at, 1, (behind.x - ahead.x) * 0.08, 0.7, 0.6 + flicker * 0.14);
  } else {
    const heading = look.spins ? at.x / 12 : Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    brush.glow(color, at, 40 * size, 0.9);
    brush.stamp(SHELL, projectileOf(shell), at, 1, heading, size);
  }

  const exhaust = EXHAUSTS[look.exhaust];
  if (exhaust && happens(shell.generation ? 12 : 50, frame.dt))
    effects.particles.emit(behind, { color: look.color, count: 1, ...exhaust });
  if (shell.motion === 'rolling' && happens(40, frame.dt)) sparks(effects, at, 200, look.color, 1);
  if (shell.motion === 'digging' && happens(40, frame.dt)) debris(effects, at, 200, DUST, 1, 6);

  if (at.y < 0) {
    // The higher the shell, the smaller its marker.
    const marker = { x: clamp(at.x, MARKER.margin, FIELD_WIDTH - MARKER.margin), y: MARKER.y };
    brush.glow(color, marker, 34, 0.7);
    brush.stamp(CHEVRON, color, marker, 1, Math.PI, Math.max(1, 1.7 + at.y / 700));
  }
  return at;
}
