import { expect, test } from 'vitest';
import type { Layout } from '../protocol';
import { cornerName, edgeName } from './siteNames';

const board: Layout = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 0, r: -1, terrain: 'clay', number: 9 },
    { q: 1, r: -1, terrain: 'desert', number: null },
  ],
  harbors: [{ kind: 'wool', edge: '0,1,NW' }],
  warden: [1, -1],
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
