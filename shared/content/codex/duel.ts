import {
  DRIVE,
  FALL,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  FIRST_WALLED_ROUND,
  MAX_ANGLE,
  MAX_POWER,
  PLAYER_HEALTH,
  WALL_MODES,
  WALLS,
  WIND_SHIFT,
} from '../field';
import { MOST_BLACK_DICE } from '../madness';
import { ENEMY_NUCLEAR, hitReward, STARTING_MONEY } from '../rounds';
import { money, type Article } from './article';
import { firstEnemyRound } from './tables';

const BASE_REWARD = hitReward(0, 1);
const REWARD_PER_DAMAGE = hitReward(1, 1) - BASE_REWARD;

export const DUEL_ARTICLES = {
  run: {
    title: 'A run',
    emblem: 'gunner',
    rules: {
      'One life':
        'Shop, fight a round, and shop again, against ever better enemies. Your score is the round you reach; damage dealt breaks a tie.',
      'Each round': `You start with ${PLAYER_HEALTH} health and shoot first. Money, ammunition, items, powers and madness stay with you.`,
      Winning: 'You win when the enemy dies and you do not, even if its own shot or the ground killed it.',
      Losing:
        'A shell, a fall, a rupture, your own weapon or madness ends the run. Losing both tanks in one turn is Mutual Destruction, and ends it too.',
      Leaving:
        'A run is saved as you play, and resumes with the same dice. An abandoned run ends where it stands, and counts.',
    },
  },
  turn: {
    title: 'A turn',
    emblem: 'basic',
    rules: {
      Roll: `Choose 1 to ${MOST_BLACK_DICE} black dice. You see the roll before you pick a weapon or a target.`,
      Aim: 'Set weapon, angle and power. You may drive, reroll, use one item and use Crack Down.',
      Fire: 'Firing commits the roll: its tentacles move your madness, and then the shell flies.',
      Aftermath:
        'Seals come first, then blasts, ruptures, falling dirt and falls. If both tanks live, whisper and overload follow, and then any level-up.',
      Reply: 'The enemy fires, and then time skips on and the cracks grow. Nothing moves while you think.',
    },
  },
  aim: {
    title: 'Aim and wind',
    emblem: 'long-sight',
    rules: {
      Aim: `The angle runs from 0° to ${MAX_ANGLE}°, and power from 0 to ${MAX_POWER}. The arc shows the start of the flight, and your last trail stays in the sky.`,
      Wind: `It pushes a shell for the whole of its flight. It shifts by up to ${WIND_SHIFT} before each of your turns, within the round’s range.`,
      Driving: `You may drive ${DRIVE.perRound} units a round, on a field ${FIELD_WIDTH} wide and ${FIELD_HEIGHT} high. Steep slopes stop you.`,
      Walls: `From round ${FIRST_WALLED_ROUND} the edges vary. ${WALL_MODES.map((mode) => `${WALLS[mode].name}: ${WALLS[mode].description}`).join(' ')}`,
    },
  },
  damage: {
    title: 'Damage',
    emblem: 'missile',
    rules: {
      Blasts:
        'Damage is full at the centre and fades evenly to nothing at the rim, measured to the nearest part of the hull. Your own blasts hurt you too.',
      Order:
        'Dice and Gunnery add together and scale the shot. Plating then takes its share, and the result is rounded. A shield soaks it up before the hull; shields do not stack.',
      Falls: `A blast cuts a circle from the ground, and all above it falls and levels out. A tank takes ${FALL.damagePerUnit} damage for each unit that it drops beyond ${FALL.safeDrop}. Bedrock never breaks.`,
      Credit:
        'Ruptures and falls belong to the shot that caused them. One firing is one shot, and one hit if any part of it hurt the enemy.',
    },
  },
  enemy: {
    title: 'The enemy',
    emblem: 'seeker',
    rules: {
      Aim: 'It works out the true shot, and then errs within its tier’s limits, more often by a little than a lot. During your turn it shows what it has loaded.',
      Dread:
        'If its shot hurts your hull or shield, it rolls black dice at you. Only tentacles count. You may spend Nerve to reroll before you accept.',
      Nukes: `From round ${firstEnemyRound('nuke') ?? 1} it has ${ENEMY_NUCLEAR.perRound} nuclear shot a round, weaker than yours, and aims it a turn ahead at a ring that stays put. Shield, drive, teleport or kill.`,
      Cracks: 'Its shells have no tint, so they rupture every crack they touch.',
    },
  },
  money: {
    title: 'Money',
    emblem: 'repair-kit',
    rules: {
      Start: `You begin with ${money(STARTING_MONEY)}, and the shop opens before every round, the first included.`,
      Hits: `A hit pays ${money(BASE_REWARD)}, and ${money(REWARD_PER_DAMAGE)} for each point of damage that the enemy really took, times the round’s multiplier. A win adds a bonus.`,
      Shop: 'Everything is on sale from the start, at fixed prices. A purchase can be undone until you leave.',
      'No farming':
        'Seals pay no money and savings earn no interest, so dragging out an easy round does not pay.',
    },
  },
} satisfies Record<string, Article>;
