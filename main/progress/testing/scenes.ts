// Single moments of a run, holding only what achievements read.
import { PLAYER_HEALTH } from '@shared/content/field';
import { advanceProgress, emptyProgress } from '..';

const PLAYER = 0;
export const ENEMY = 1;
export const DECOY = 2;

export function scene(event, around = {}) {
  const {
    mode = 'standard',
    health = PLAYER_HEALTH,
    madness = 1,
    swirlsPaid = 0,
    weaponsUsed = ['missile'],
    ...battle
  } = around;
  const view = {
    setup: { mode },
    player: { tank: PLAYER, team: 0, madness, swirlsPaid },
    stats: { weaponsUsed },
    battle: {
      tanks: [
        { health, team: 0, vital: true },
        { team: 1, vital: true },
        { team: 1, vital: false },
      ],
      wind: 0,
      pressure: 0,
      crackCount: 3,
      ...battle,
    },
  };
  return { event, view };
}

const MISS = {
  owner: PLAYER,
  weapon: 'basic',
  successes: 0,
  damage: 0,
  selfDamage: 0,
  ruptureDamage: 0,
  fallDamage: 0,
  cracksSealed: 0,
  cellsSealed: 0,
  cracksRuptured: 0,
  cellsRuptured: 0,
  wallsTouched: 0,
  killed: false,
  destroyed: [],
};

export const shot = (report, around) =>
  scene({ type: 'shotResolved', report: { ...MISS, ...report } }, around);

export const win = (summary, around) =>
  scene(
    { type: 'roundWon', summary: { round: 1, shots: 9, damageTaken: 20, madness: 1, ...summary } },
    around,
  );

export const end = ({ cause = 'shell', mutual = false, shotsFired = 0, hitRate = 0 }) =>
  scene({ type: 'runEnded', result: { cause, mutual, stats: { shotsFired, hitRate } } });

export const madness = (from, to, cause = 'roll') => scene({ type: 'madnessChanged', from, to, cause });

export const roll = (faces, { roller = 'player', rerolled = null } = {}) =>
  scene({ type: 'diceRolled', roller, rerolled, dice: faces.map((face) => ({ kind: 'black', face })) });

export const destroyed = (tank, cause = 'shell') => scene({ type: 'tankDestroyed', tank, cause });

export const progressAfter = (scenes, start = emptyProgress()) =>
  scenes.reduce((progress, { event, view }) => advanceProgress(progress, [event], view).progress, start);
