// The picture at the head of each page about the field.
import type { FieldArticleId } from '@shared/codex';
import { LANDSCAPES, WALL_MODES, WALLS, type Landscape, type WallMode } from '@shared/content/field';
import { t } from '@shared/messages';
import type { ReactNode } from 'react';
import { CHALLENGE_EMBLEMS } from '../parts/looks';
import { Blast, Diagram, Flight, GROUND, Label, Neon, Reach, Tank } from './Diagram';
import styles from './pictures.module.css';
import { Row } from './Row';

/** Each runs across a 100 × 100 box. */
const SKYLINES: Record<Landscape, string> = {
  hills: 'M0 66Q14 42 28 60T56 62T82 54T100 64',
  canyon: 'M0 42H22C32 42 28 82 40 82H60C72 82 68 42 78 42H100',
  mesa: 'M0 78H24L32 40H68L76 78H100',
  peak: 'M0 80H10L30 56l5 2L50 24 64 52l5-2L90 80H100',
  dunes: 'M0 58Q14 72 26 50Q46 84 62 48Q82 82 100 54',
  terraces: 'M0 82H18l5-15H42l5-15H66l5-15H100',
  spires: 'M0 80H10l5-40h5l5 40H42l5-54h6l5 54H74l5-34h5l5 34H100',
  caldera: 'M0 76 22 38h6Q36 78 50 78T72 38h6L100 76',
};

const SIDES = 'M6 8V88M94 8V88';
/** The wall, and the path of a shell that meets it. */
const ENCOUNTERS: Record<WallMode, { wall: string; flight: string }> = {
  open: { wall: '', flight: 'M20 84Q52 10 100 26' },
  bounce: { wall: SIDES, flight: 'M20 84Q52 14 92 32Q74 44 62 84' },
  wrap: {
    wall: 'M6 8v14m0 8v14m0 8v14m0 8v14M94 8v14m0 8v14m0 8v14m0 8v14',
    flight: 'M44 84Q66 20 94 26M6 26Q22 34 28 84',
  },
  concrete: {
    wall: 'M3 8h7V88H3ZM90 8h7V88H90Z',
    flight: 'M20 84Q50 16 88 32',
  },
  spring: {
    wall: 'M6 8l4 10-8 10 8 10-8 10 8 10-8 10 8 10-4 10M94 8l4 10-8 10 8 10-8 10 8 10-8 10 8 10-4 10',
    flight: 'M44 84Q64 24 88 26Q36 24 18 84',
  },
  ceiling: { wall: 'M6 88V8H94V88', flight: 'M20 84Q32 36 50 11Q68 36 80 84' },
};

function Sketch({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    <span className={styles.stop}>
      <svg className={styles.sketch} viewBox="0 0 100 100">
        {children}
      </svg>
      <span className="caption">{caption}</span>
    </span>
  );
}

export const FIELD_PICTURES: Record<FieldArticleId, () => ReactNode> = {
  starts: () => (
    <Diagram>
      <path d={`M690 ${GROUND}l14-52h22l14 52Z`} className={styles.earth} />
      <Neon d={`M690 ${GROUND}l14-52h22l14 52`} color="var(--pink)" />
      <Flight d="M796 60Q690-50 506 106" color="var(--cyan)" />
      <g transform="translate(1640 0) scale(-1 1)">
        <Tank x={820} />
      </g>
      <g transform="translate(1000 30) scale(-1 1)">
        <Tank x={500} enemy />
      </g>
      <Label x={500} y={176}>
        {t('codex.pictures.pit')}
      </Label>
      <Label x={800} y={146}>
        {t('codex.pictures.behindWall')}
      </Label>
    </Diagram>
  ),
  landscapes: () => (
    <div className={styles.band} aria-hidden>
      {LANDSCAPES.map((id) => (
        <Sketch key={id} caption={t(`landscapes.${id}.name`)}>
          <path d={`${SKYLINES[id]}V100H0Z`} className={styles.earth} />
          <Neon d={SKYLINES[id]} color="var(--pink)" />
        </Sketch>
      ))}
    </div>
  ),
  walls: () => (
    <div className={styles.band} aria-hidden>
      {WALL_MODES.map((id) => (
        <Sketch key={id} caption={t(`walls.${id}.name`)}>
          <Neon d="M0 90H100" color="var(--pink)" />
          <Neon d={ENCOUNTERS[id].wall} color="var(--cyan)" />
          <path d={ENCOUNTERS[id].flight} className={styles.flight} />
          {WALLS[id].edge.kind === 'burst' && <Blast x={88} y={32} radius={12} color="var(--orange)" />}
        </Sketch>
      ))}
    </div>
  ),
  objects: () => (
    <Row
      stops={[
        ['barrel', t('objects.barrel.name')],
        ['portal', t('objects.portal.name')],
        ['mine', t('objects.mine.name')],
        ['gravity-well', t('objects.well.name')],
      ]}
    />
  ),
  weather: () => (
    <Diagram>
      <rect y={GROUND + 14} width={1000} height={90} fill="var(--violet)" opacity={0.35} />
      <Neon d={`M0 ${GROUND + 14}H1000`} color="var(--violet)" />
      <Reach x={250} y={GROUND} radius={44} color="var(--orange)" />
      <Flight d="M250 44V96" color="var(--orange)" />
      <Blast x={250} y={24} radius={16} color="var(--orange)" />
      <Tank x={150} />
      <Label x={400} y={50}>
        {t('weathers.meteors.name')}
      </Label>
      <Label x={760} y={166}>
        {t('weathers.tide.name')}
      </Label>
    </Diagram>
  ),
  conditions: () => (
    <Row
      stops={[
        ['jammer', t('conditions.jammed.name')],
        ['lullaby', t('conditions.lulled.name')],
        ['deflector', t('conditions.deflecting.name')],
        ['point-defence', t('conditions.defended.name')],
        ['anchor', t('conditions.anchored.name')],
        ['ward', t('conditions.warded.name')],
      ]}
    />
  ),
  challenges: () => <Row stops={Object.values(CHALLENGE_EMBLEMS).map((icon) => [icon])} />,
};
