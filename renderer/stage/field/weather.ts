import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { HAZARDS } from '@shared/content/weapons';
import { STAGE_HEIGHT, type BattleFrame } from '../frame';
import type { Brush } from '../paint/brush';
import { fade, INK, mix, WHITE } from '../paint/color';
import { approach, cycle, pulse, TURN } from '../paint/curves';
import { fill, fillBox, neon, spread, vertical } from '../paint/pen';
import { CHEVRON, type Stencil } from '../paint/stencils';
import { SHELL, SHELL_LOOKS } from '../shells/looks';

export const TIDE_COLOR = '#b06bff';
const SWELL = { length: 200, height: 7, speed: 26 };
const DEPTH = 256;
const NEXT_LEVEL = { dash: 26, spacing: 50, arrowEvery: 4 };
/** A meteor's sign hangs below the HUD. */
const FALL_LINE = { top: 215, spacing: 34 };

const VOID: Stencil = {
  box: [0, 0, 1, DEPTH],
  soft: true,
  unfiltered: true,
  paint: (pen, color) => {
    const stops = spread(fade(mix(color, INK, 0.35), 0.5), fade(mix(color, INK, 0.8), 0.55), fade(INK, 0.65));
    fillBox(pen, VOID.box, vertical(pen, 0, DEPTH, stops));
  },
};

/** One wavelength of the tide's crest, which stands on the void's flat top. */
const BREAKER: Stencil = {
  box: [0, -SWELL.height * 2, SWELL.length, SWELL.height * 3],
  paint: (pen, color) => {
    const crest = `M-50 0${`q18 0 25 ${-SWELL.height}q7 ${SWELL.height} 25 ${SWELL.height}`.repeat(6)}`;
    fill(pen, crest, fade(mix(color, INK, 0.35), 0.5));
    neon(pen, crest, mix(color, WHITE, 0.35), 2);
  },
};

/** The weather as it stands, and what it will do when the exchange ends. */
export class Forecast {
  /** The tide as it is shown, which eases after the tide as it is. */
  private level: number | null = null;

  constructor(private readonly wing: number) {}

  draw(brush: Brush, frame: BattleFrame): void {
    const { weather } = frame.battle;
    if (weather?.kind === 'meteors') for (const x of weather.marks) drawFallLine(brush, frame, x);
    if (weather?.kind !== 'tide') {
      this.level = null;
      return;
    }
    this.level = approach(this.level ?? weather.level, weather.level, frame.dt, 0.3);
    drawTide(brush, frame, this.level, this.wing);
    if (weather.next < weather.level) drawNextLevel(brush, frame, weather.next);
  }
}

function drawFallLine(brush: Brush, { battle, drift }: BattleFrame, x: number): void {
  const { color } = SHELL_LOOKS.meteor;
  const ground = { x, y: battle.terrain.surface[Math.min(FIELD_WIDTH - 1, x)] ?? FIELD_HEIGHT };
  const { top, spacing } = FALL_LINE;
  for (let y = top + (1 + cycle(drift)) * spacing; y < ground.y - 12; y += spacing)
    brush.stamp(CHEVRON, color, { x, y }, 0.6, 0, 0.6);
  brush.stamp(SHELL, 'meteor', { x, y: top }, 1, TURN / 4, 1.4);
  brush.ring(color, ground, HAZARDS.meteor.radius, 2.5, 0.6 + pulse(drift, 1.2) * 0.4, {
    sides: 14,
    dash: 0.6,
  });
}

function drawTide(brush: Brush, { drift }: BattleFrame, y: number, wing: number): void {
  brush.stamp(VOID, TIDE_COLOR, { x: -wing, y }, 1, 0, FIELD_WIDTH + wing * 2, (STAGE_HEIGHT - y) / DEPTH);
  for (let x = -wing - ((drift * SWELL.speed) % SWELL.length); x < FIELD_WIDTH + wing; x += SWELL.length)
    brush.stamp(BREAKER, TIDE_COLOR, { x, y });
}

function drawNextLevel(brush: Brush, { drift }: BattleFrame, y: number): void {
  const { dash, spacing, arrowEvery } = NEXT_LEVEL;
  for (let mark = 0; mark * spacing < FIELD_WIDTH; mark++) {
    const x = mark * spacing + (spacing - dash) / 2;
    brush.line(TIDE_COLOR, { x, y }, { x: x + dash, y }, 2.4, 0.9);
    if (mark % arrowEvery === 1)
      brush.stamp(
        CHEVRON,
        TIDE_COLOR,
        { x: x + dash / 2, y: y + 20 - pulse(drift, 1.6) * 7 },
        0.9,
        Math.PI,
        0.85,
      );
  }
}
