// An act's map. Its nodes are dealt from a bag, so that every map is as rich as every other.
import { AIM_IDS, GOAL_IDS } from '@shared/content/descent/aims';
import { BESTIARY } from '@shared/content/descent/bestiary';
import { actId, MAP, type Fight, type MapNode, type NodeKind } from '@shared/content/descent/route';
import { chance, pick, shuffled, type Stream } from '../../random';

const UNREPEATED: readonly NodeKind[] = ['shop', 'camp', 'rival'];
/** That a walk between two rows steps on in both, and so leaves a fork out. */
const STRAIGHT_CHANCE = 0.25;

const rowOf = (row: number, width: number, kind: NodeKind): MapNode[] =>
  Array.from({ length: width }, (_, place) => ({
    id: `${'abcdefghijkl'.charAt(row)}${place + 1}`,
    row,
    across: (place + 0.5) / width,
    kind,
    next: [],
    fight: null,
  }));

/** Walks along both rows at once, so every node has a way in and out, and no two roads cross. */
function link(upper: MapNode[], lower: MapNode[], stream: Stream): void {
  const [from, ...restAbove] = upper;
  const [to, ...restBelow] = lower;
  if (!from || !to) return;
  from.next.push(to.id);
  const [nextAbove, nextBelow] = [restAbove[0], restBelow[0]];
  if (!nextAbove || !nextBelow)
    return link(nextAbove ? restAbove : upper, nextAbove ? lower : restBelow, stream);
  if (chance(stream, STRAIGHT_CHANCE)) return link(restAbove, restBelow, stream);
  const lead = nextAbove.across - to.across - (nextBelow.across - from.across);
  if (Math.abs(lead) < 0.01 ? chance(stream, 0.5) : lead < 0) link(restAbove, lower, stream);
  else link(upper, restBelow, stream);
}

function isFair(nodes: readonly MapNode[]): boolean {
  const kinds = new Map(nodes.map(({ id, kind }) => [id, kind]));
  return nodes.every(
    ({ kind, row, next }) =>
      !UNREPEATED.includes(kind) || (row >= MAP.firstOpenRow && next.every((id) => kinds.get(id) !== kind)),
  );
}

function deal(nodes: readonly MapNode[], between: readonly MapNode[], stream: Stream): void {
  const bag = Object.entries(MAP.bag).flatMap(([kind, count]) =>
    Array<NodeKind>(count).fill(kind as NodeKind),
  );
  do {
    const dealt = shuffled(stream, bag);
    between.forEach((node, index) => (node.kind = dealt[index] ?? 'fight'));
  } while (!isFair(nodes));
}

/** Gives each of the options once, in a new order, before any comes again. */
function dealer<Card>(stream: Stream, options: readonly Card[]): () => Card {
  let left: Card[] = [];
  return () => {
    if (left.length === 0) left = shuffled(stream, options);
    return left.pop() as Card;
  };
}

const oneIn = (every: number): boolean[] => Array.from({ length: every }, (_, index) => index === 0);

function garrison(act: number, nodes: readonly MapNode[], stream: Stream): void {
  const { early, late, rivals, bosses } = BESTIARY[actId(act)];
  const lineUps = [dealer(stream, early), dealer(stream, late)] as const;
  const [hasAim, hasGoal] = [dealer(stream, oneIn(MAP.aimEvery)), dealer(stream, oneIn(MAP.goalEvery))];
  const [aims, goals] = [dealer(stream, AIM_IDS), dealer(stream, GOAL_IDS)];
  const rewards = dealer<Fight['reward']>(stream, ['weapon', 'mod']);
  const order = shuffled(stream, rivals);
  for (const node of nodes) {
    const { kind, row } = node;
    const half = row < MAP.firstLateRow ? 0 : 1;
    if (kind === 'fight') {
      // The first fight of all teaches the plain kind.
      const aim = (act > 1 || row > 0) && hasAim() ? aims() : null;
      node.fight = {
        kind,
        enemies: [...lineUps[half]()],
        aim,
        goal: hasGoal() ? goals() : null,
        reward: rewards(),
      };
    } else if (kind === 'rival' || kind === 'boss') {
      const enemies = kind === 'boss' ? [pick(stream, bosses)] : order.slice(half, half + 1);
      node.fight = { kind, enemies, aim: null, goal: null, reward: 'relic' };
    }
  }
}

export function drawMap(act: number, stream: Stream): MapNode[] {
  const between = shuffled(stream, MAP.widths).map((width, index) => rowOf(index + 1, width, 'fight'));
  const rows = [
    rowOf(0, MAP.endWidth, 'fight'),
    ...between,
    rowOf(between.length + 1, MAP.endWidth, 'camp'),
    rowOf(between.length + 2, 1, 'boss'),
  ];
  rows.forEach((row, index) => link(row, rows[index + 1] ?? [], stream));
  const nodes = rows.flat();
  deal(nodes, between.flat(), stream);
  garrison(act, nodes, stream);
  return nodes;
}
