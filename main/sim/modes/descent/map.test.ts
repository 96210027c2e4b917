import { BESTIARY } from '@shared/content/descent/bestiary';
import { actId } from '@shared/content/descent/route';
import { describe, expect, it } from 'vitest';
import { createStream } from '../../random';
import { drawMap } from './map';

const maps = [1, 2, 3].flatMap((act) =>
  Array.from({ length: 60 }, (_, seed) => ({ act, nodes: drawMap(act, createStream(act, seed)) })),
);
const everyNode = maps.flatMap(({ nodes }) => nodes);
const roadsOf = (nodes) =>
  nodes.flatMap((from) => from.next.map((id) => [from, nodes.find((node) => node.id === id)]));
const share = (among, test) => among.filter(test).length / among.length;

describe('every map', () => {
  it('opens with fights, and ends with camps and then one of its act’s bosses', () => {
    for (const { act, nodes } of maps) {
      const kindsOf = (row) => new Set(nodes.filter((node) => node.row === row).map(({ kind }) => kind));
      expect([0, 6, 7].map(kindsOf)).toEqual(['fight', 'camp', 'boss'].map((kind) => new Set([kind])));
      expect(BESTIARY[actId(act)].bosses).toContain(nodes.at(-1).fight.enemies[0]);
    }
  });

  it('has a road into and out of each node, and no two that cross', () => {
    for (const { nodes } of maps) {
      const roads = roadsOf(nodes);
      expect(new Set(roads.map(([, to]) => to))).toEqual(new Set(nodes.filter(({ row }) => row > 0)));
      expect(new Set(roads.map(([from]) => from))).toEqual(new Set(nodes.slice(0, -1)));
      const crossing = roads.filter(([a, b]) =>
        roads.some(([c, d]) => a.row === c.row && a.across < c.across && b.across > d.across),
      );
      expect(crossing).toEqual([]);
    }
  });

  it('puts no shop, camp or rival straight after another', () => {
    const repeats = maps.flatMap(({ nodes }) => roadsOf(nodes)).filter(([from, to]) => from.kind === to.kind);
    expect(new Set(repeats.map(([{ kind }]) => kind))).toEqual(new Set(['fight', 'event']));
  });

  it('never leads to one rival twice', () => {
    for (const { nodes } of maps) {
      const rivals = nodes.filter(({ kind }) => kind === 'rival');
      for (const a of rivals)
        for (const b of rivals)
          if (a.fight.enemies[0] === b.fight.enemies[0]) expect(Math.abs(a.row - b.row)).toBeLessThan(2);
    }
  });

  it('is dealt from the same bag', () => {
    for (const { nodes } of maps)
      expect(
        ['fight', 'rival', 'event', 'shop', 'camp'].map(
          (kind) => nodes.filter((n) => n.kind === kind).length,
        ),
      ).toEqual([10, 3, 4, 2, 5]);
  });
});

it('gives one fight in four another aim, and one in three a side goal', () => {
  const fights = everyNode.filter(({ kind }) => kind === 'fight').map(({ fight }) => fight);
  expect(share(fights, ({ aim }) => aim)).toBeCloseTo(1 / 4, 1);
  expect(share(fights, ({ goal }) => goal)).toBeCloseTo(1 / 3, 1);
});

it('draws a different map from each seed', () => {
  expect(new Set(maps.map(({ nodes }) => JSON.stringify(nodes))).size).toBe(maps.length);
});
