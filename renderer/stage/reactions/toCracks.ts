import { FIELD_HEIGHT, FIELD_WIDTH } from '@shared/content/field';
import { lerp, type Point } from '@shared/math';
import { t } from '@shared/messages';
import type { BattleView } from '@shared/view';
import { GLASS } from '../cracks/art';
import { nodeOf } from '../cracks/veins';
import { burst, debris, glint, pillar, polar, shards, shockRing, sparks } from '../effects/shapes';
import { DANGER } from '../paint/color';
import { between, easeOut, linger, ramp, TURN } from '../paint/curves';
import { EMBER } from '../paint/stencils';
import type { Reactions } from './moment';

/** Of a crack's cells, this many at most throw anything up. */
const MOST_CELLS = 40;

const nodesOf = (cellIds: readonly string[], { cracks }: BattleView): Point[] =>
  cellIds.flatMap((id) => (cracks[id] ? [nodeOf(cracks[id])] : []));

export const TO_CRACKS: Reactions = {
  crackDownUsed: (_, { effects }) => {
    effects.play(0.8, (brush, share) => {
      const y = lerp(FIELD_HEIGHT / 2, FIELD_HEIGHT, easeOut(share));
      brush.line(GLASS, { x: 0, y }, { x: FIELD_WIDTH, y }, 6, Math.sin(share * Math.PI));
    });
  },
  sealed: ({ color, cellIds, at }, { effects, cracks, before, label }) => {
    const tint = effects.look.tints[color];
    const nodes = nodesOf(cellIds, before);
    cracks.seal(cellIds, at);
    pillar(effects, at, at.y - Math.max(at.y + 60, ...nodes.map(({ y }) => y)) * 1.1, 30, tint);
    effects.after(0.75, () => {
      for (const node of nodes.slice(0, MOST_CELLS)) shards(effects, node, 70, GLASS, 2);
    });
    label({ at: { x: at.x, y: at.y + 70 }, color: tint, caption: t('stage.labels.sealed'), tally: 'sealed' });
  },
  ruptured: ({ color, at, chained }, { effects, label }) => {
    if (!effects.isCrowded) shockRing(effects, at, 70, effects.look.tints[color]);
    const tally = chained ? 'chain' : 'rupture';
    label({
      at: { x: at.x, y: at.y + 70 },
      color: effects.look.tints[color],
      caption: t(`stage.labels.${tally}`),
      tally,
    });
  },
  cellBurst: ({ color, at }, { effects, rubble }) => {
    const tint = effects.look.tints[color];
    const heart = polar(at, between(0, TURN), between(0, 12));
    if (!effects.isCrowded) burst(effects, heart, between(30, 56), tint);
    sparks(effects, heart, 460, tint, 2);
    if (Math.random() < 0.5) debris(effects, heart, 380, rubble, 1);
    effects.camera.shake(1.6);
  },
  crackRooted: ({ color, at }, { effects }) => {
    shockRing(effects, at, 52, effects.look.tints[color]);
    glint(effects, at, 36, effects.look.tints[color]);
  },
  overloaded: (_, { effects }) => {
    effects.flash({ x: FIELD_WIDTH / 2, y: FIELD_HEIGHT }, DANGER, 0.7);
    effects.camera.shake(10);
  },
  dyed: ({ color, cellIds, at }, { effects, battle, label }) => {
    const tint = effects.look.tints[color];
    const nodes = nodesOf(cellIds, battle).slice(0, MOST_CELLS);
    effects.play(0.8, (brush, share) => {
      const flown = easeOut(ramp(share, 0, 0.5));
      for (const { x, y } of nodes)
        brush.disc(EMBER, tint, { x: lerp(at.x, x, flown), y: lerp(at.y, y, flown) }, 22 * linger(share));
    });
    label({ at: { x: at.x, y: at.y + 110 }, color: tint, caption: t('stage.labels.dyed'), tally: 'dyed' });
  },
};
