import {
  DRIVE,
  FALL,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FIRST_WALLED_ROUND,
  MAX_POWER,
  PLAYER_HEALTH,
  WALL_MODES,
  WIND_SHIFT,
} from '../content/field';
import { MOST_BLACK_DICE } from '../content/madness';
import { ENEMY_NUCLEAR, hitReward, STARTING_MONEY } from '../content/rounds';
import { TUNING } from '../content/tuning';
import { rule, type Article } from './article';
import { firstEnemyRound } from './tables';

const BASE_REWARD = hitReward(0, 1);
const REWARD_PER_DAMAGE = hitReward(1, 1) - BASE_REWARD;

export const DUEL_ARTICLES = {
  run: {
    emblem: 'gunner',
    rules: () => [
      rule('run.oneLife'),
      rule('run.eachRound', { health: PLAYER_HEALTH }),
      rule('run.winning'),
      rule('run.losing'),
      rule('run.leaving'),
    ],
  },
  turn: {
    emblem: 'basic',
    rules: () => [
      rule('turn.roll', { most: MOST_BLACK_DICE }),
      rule('turn.aim'),
      rule('turn.fire'),
      rule('turn.aftermath'),
      rule('turn.reply'),
    ],
  },
  aim: {
    emblem: 'long-sight',
    rules: () => [
      rule('aim.aim', { ...TUNING.angles, power: MAX_POWER }),
      rule('aim.wind', { shift: WIND_SHIFT }),
      rule('aim.driving', { distance: DRIVE.perRound, width: FIELD_WIDTH, height: FIELD_HEIGHT }),
      rule('aim.walls', { round: FIRST_WALLED_ROUND, kinds: WALL_MODES.length }),
    ],
  },
  damage: {
    emblem: 'missile',
    rules: () => [
      rule('damage.blasts'),
      rule('damage.order'),
      rule('damage.falls', { damage: FALL.damagePerUnit, drop: FALL.safeDrop }),
      rule('damage.credit'),
    ],
  },
  enemy: {
    emblem: 'seeker',
    rules: () => [
      rule('enemy.aim'),
      rule('enemy.dread'),
      rule('enemy.nukes', { round: firstEnemyRound('nuke') ?? 1, shots: ENEMY_NUCLEAR.perRound }),
      rule('enemy.cracks'),
    ],
  },
  money: {
    emblem: 'repair-kit',
    rules: () => [
      rule('money.start', { money: STARTING_MONEY }),
      rule('money.hits', { base: BASE_REWARD, perDamage: REWARD_PER_DAMAGE }),
      rule('money.shop'),
      rule('money.noFarming'),
    ],
  },
} satisfies Record<string, Article>;
