import { expect, test } from 'vitest';
import type { Layout } from '@/api/protocol';
import { labelsOn } from './names';

const land = (q: number, r: number) => ({ q, r, terrain: 'wood' as const, number: 6 });

function namesOn(hexes: Layout['hexes'], harbors: Layout['harbors'] = []) {
  const labels = Object.entries(labelsOn({ hexes, harbors, warden: null, pirate: null }));
  return Object.fromEntries(
    labels.map(([kind, all]) => [kind, all.map(({ text }) => text).sort()]),
  );
}

test('the places around a hex are named as in records', () =>
  expect(namesOn([land(0, 0)], [{ kind: 'wool', edge: '0,1,NW' }])).toEqual({
    hexes: ['[0,0]'],
    corners: ['-1,1,N', '0,-1,S', '0,0,N', '0,0,S', '0,1,N', '1,-1,S'],
    edges: ['-1,1,NE', '0,0,NE', '0,0,NW', '0,0,W', '0,1,NW', '1,0,W'],
    harbors: ['wool 0,1,NW'],
  }));

test('what neighbours share is named once', () => {
  const { corners, edges } = namesOn([land(0, 0), land(1, 0), land(0, 1)]);
  expect([corners.length, edges.length]).toEqual([13, 15]);
});
