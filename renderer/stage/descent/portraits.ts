// The pictures in assets/descent/foes, which `npm run portraits` writes from the stage's own drawings.
import { TINT_COLORS } from '@renderer/theme/tints';
import { turretPivot } from '@shared/ballistics';
import { BOSS_IDS, FOE_IDS, type BossId } from '@shared/content/descent/bestiary';
import { FORMS, PART_IDS, type FormId } from '@shared/content/descent/forms';
import { AT_REST, joined, type Mood, type Piece } from './art/puppet';
import { toSvg } from './art/svg';
import { MODELS } from './models';

const posed = (form: FormId, mood: Partial<Mood> = {}): Piece[] =>
  MODELS[form].puppet({ ...AT_REST, pivot: -turretPivot({ x: 0, y: 0, frame: FORMS[form] }).y, ...mood });

const { cyan, rose, amber } = TINT_COLORS.standard;

const BOSSES: Record<BossId, Piece[]> = {
  // Its turrets are enlarged, since so long a hull would leave them specks.
  dreadnought: [
    ...joined(posed('dreadnought-battery'), { x: -108, y: -70, scale: 1.5 }),
    ...joined(posed('dreadnought-mortar', { aim: -1.1 }), { x: -8, y: -70, scale: 2 }),
    ...joined(posed('dreadnought-cannon'), { x: 98, y: -70, scale: 1.5 }),
    ...posed('dreadnought'),
  ],
  rig: [
    ...joined(posed('rig-derrick'), { x: -20, y: -90 }),
    ...joined(posed('rig-pump'), { x: 46, y: -90 }),
    ...posed('rig'),
  ],
  choir: [
    ...joined(posed('choir-alto', { tint: rose }), { y: -44 }),
    ...joined(posed('choir-bass', { tint: amber }), { x: -50, scale: 0.8 }),
    ...joined(posed('choir-treble', { tint: cyan }), { x: 48, y: 8, scale: 0.8 }),
  ],
  wyrm: posed('wyrm'),
  eye: posed('eye', { openness: 0.9 }),
  sleeper: posed('sleeper', { stage: 'stirring', openness: 0.7 }),
};

/** The text of each file, by its name. */
export const PORTRAITS = new Map<string, string>([
  ...[...FOE_IDS, ...PART_IDS, 'beacon' as const].map(
    (id) => [id, toSvg(id, posed(id, id === 'bunker' ? { pose: 'dug-in' } : {}))] as const,
  ),
  ...BOSS_IDS.map((id) => [id, toSvg(id, BOSSES[id])] as const),
]);
