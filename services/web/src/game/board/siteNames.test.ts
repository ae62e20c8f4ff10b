import { expect, test } from 'vitest';
import type { Layout } from '@/api/protocol';
import { cornerName, edgeName, hexNameAt } from './siteNames';

const board: Layout = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 0, r: -1, terrain: 'clay', number: 9 },
    { q: 1, r: -1, terrain: 'desert', number: null },
    { q: 1, r: 0, terrain: 'sea', number: null },
  ],
  harbors: [{ kind: 'wool', edge: '0,1,NW' }],
  warden: [1, -1],
  pirate: null,
};

test('a corner is named by its hexes and its harbor', () => {
  expect(cornerName(board, '0,0,N')).toBe('corner of Wood 6, Clay 9 and Desert');
  expect(cornerName(board, '0,0,S')).toBe('corner of Wood 6, at the 2:1 Wool harbor');
});

test('an edge is named by its hexes, or by the side of its coast', () => {
  expect(edgeName(board, '0,0,NW')).toBe('edge between Wood 6 and Clay 9');
  expect(edgeName(board, '0,0,W')).toBe('west coast of Wood 6');
  expect(edgeName(board, '1,0,W')).toBe('east coast of Wood 6');
});

test('water is named by the land beside it', () => {
  expect(hexNameAt(board, [-1, 1])).toBe('the sea south-west of Wood 6');
  expect(hexNameAt(board, [2, 0])).toBe('the open sea at 2, 0');
  expect(edgeName(board, '0,1,NE')).toBe('north-east side of the sea south-east of Wood 6');
});
