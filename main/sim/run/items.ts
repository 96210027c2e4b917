import { cellCentre } from '@shared/content/cracks';
import { FIELD_WIDTH, PLAYER_TANK, TANK } from '@shared/content/field';
import { ITEMS, type ItemId } from '@shared/content/items';
import { TRACK } from '@shared/content/madness';
import { WEAPONS } from '@shared/content/weapons';
import type { GameEvent } from '@shared/events';
import { distance, maxBy, type Point } from '@shared/math';
import type { Refusal } from '@shared/view';
import type { RunState, Tank } from '../state';
import { standingHeight } from '../terrain/terrain';
import { calm, raiseShield, repair } from './condition';
import { changeStock, enemiesOf, playerTank, playOf, stockOf, type Play } from './context';
import { canChooseTint, refuseUnlessAiming } from './firing';

interface ItemRule {
  /** Why it would be wasted now. */
  refuse?: (play: Play, amount: number) => Refusal;
  apply?: (play: Play, amount: number) => void;
}

const TELEPORT = { margin: 80, stride: 20, shortestJump: 180, enemyClearance: 300, roomyEnough: 160 };

function isRinged({ controller }: Tank, x: number): boolean {
  if (controller.kind !== 'ai') return false;
  const { ring, loaded } = controller.brain;
  return ring !== null && Math.abs(ring.x - x) < WEAPONS[loaded].radius + TANK.halfWidth;
}

function safestGround({ battle }: Play): Point | undefined {
  const tank = playerTank(battle);
  const spots: Point[] = [];
  for (let x = TELEPORT.margin; x <= FIELD_WIDTH / 2; x += TELEPORT.stride)
    spots.push({ x, y: standingHeight(battle.terrain, x) });
  const roomAround = (spot: Point): number =>
    Math.min(TELEPORT.roomyEnough, ...battle.crackCells.map((cell) => distance(cellCentre(cell), spot)));
  const open = spots.filter(
    ({ x }) =>
      Math.abs(x - tank.x) >= TELEPORT.shortestJump &&
      enemiesOf(battle).every(
        (enemy) => Math.abs(enemy.x - x) >= TELEPORT.enemyClearance && !isRinged(enemy, x),
      ),
  );
  // Between equally quiet spots, the higher has the better field of fire.
  return maxBy(open, (spot) => roomAround(spot) - spot.y / 20);
}

const SHIELD: ItemRule = {
  refuse: ({ battle }, amount) =>
    playerTank(battle).shield >= amount ? 'Your shield is already that strong.' : null,
  apply: raiseShield,
};

const RULES: Record<ItemId, ItemRule> = {
  shield: SHIELD,
  'heavy-shield': SHIELD,
  parachute: { refuse: () => 'A parachute opens by itself.' },
  'repair-kit': {
    refuse: ({ battle }) =>
      playerTank(battle).health === playerTank(battle).maxHealth ? 'There is nothing to repair.' : null,
    apply: (play, amount) => {
      repair(play, amount, 'repair-kit');
    },
  },
  fuel: {
    apply: ({ battle }, amount) => {
      playerTank(battle).fuel += amount;
    },
  },
  teleport: {
    refuse: (play) => (safestGround(play) ? null : 'There is nowhere to jump to.'),
    apply: (play) => {
      const tank = playerTank(play.battle);
      const from = { x: tank.x, y: tank.y };
      const to = safestGround(play) ?? from;
      Object.assign(tank, to);
      play.events.push({ type: 'teleported', tank: PLAYER_TANK, from, to });
    },
  },
  'tint-switch': {
    refuse: ({ state }) => (canChooseTint(state) ? 'You can already choose this tint.' : null),
    apply: ({ battle }) => {
      battle.turn.tintSwitched = true;
    },
  },
  sedative: {
    refuse: ({ state, battle }) => {
      if (battle.sedated) return 'One dose a round.';
      return state.player.madness === TRACK.firstSlot ? 'Your mind is already clear.' : null;
    },
    apply: (play, amount) => {
      play.battle.sedated = true;
      play.state.player.nerve = 0;
      calm(play, amount, 'sedative');
    },
  },
};

export function refuseItem(state: RunState, item: ItemId): Refusal {
  if (stockOf(state.player, item) === 0) return `You have no ${ITEMS[item].name}.`;
  const outOfTurn = refuseUnlessAiming(state);
  if (outOfTurn) return outOfTurn;
  const play = playOf(state, []);
  return (
    RULES[item].refuse?.(play, ITEMS[item].amount) ?? (play.battle.turn.itemUsed ? 'One item a turn.' : null)
  );
}

export function spendItem(state: RunState, item: ItemId, events: GameEvent[]): Refusal {
  const refusal = refuseItem(state, item);
  if (refusal) return refusal;
  const play = playOf(state, events);
  play.battle.turn.itemUsed = true;
  changeStock(state.player, item, -1);
  events.push({ type: 'itemUsed', item });
  RULES[item].apply?.(play, ITEMS[item].amount);
  return null;
}
