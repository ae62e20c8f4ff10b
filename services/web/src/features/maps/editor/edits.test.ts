import { describe, expect, test } from 'vitest';
import type { MapFile } from '@/api/protocol';
import { sharesOf } from '@/game/maps/shares';
import { begun, changed, redone, undone } from '@/ui/undoHistory';
import { droppedParts, paintEdge, paintHex, withHarborsSpread } from './edits';
import { fieldAround, hexagon } from './field';
import { coastOf } from './ground';

const MIDDLE = { q: 0, r: 0 };
const EAST = { q: 1, r: 0 };
const islet: MapFile = { hexes: [{ ...MIDDLE, terrain: 'wood', number: 6 }] };

describe('painting', () => {
  test('terrain adds a hex, and keeps a number where one can lie', () => {
    expect(paintHex(islet, { type: 'terrain' }, EAST).hexes).toContainEqual(EAST);
    expect(paintHex(islet, { type: 'terrain' }, MIDDLE).hexes).toEqual([{ ...MIDDLE, number: 6 }]);
    for (const terrain of ['sea', 'desert'] as const) {
      const bare = paintHex(islet, { type: 'terrain', terrain }, MIDDLE);
      expect(bare.hexes).toEqual([{ ...MIDDLE, terrain }]);
      expect(paintHex(bare, { type: 'number', number: 8 }, MIDDLE)).toBe(bare);
    }
  });

  test('what changes nothing gives the same file, and so no step to undo', () => {
    expect(paintHex(islet, { type: 'terrain', terrain: 'wood' }, MIDDLE)).toBe(islet);
    expect(paintHex(islet, { type: 'erase' }, EAST)).toBe(islet);
    expect(paintHex(islet, { type: 'number', number: 8 }, EAST)).toBe(islet);
    expect(paintEdge(islet, { type: 'erase_harbor' }, '0,0,W')).toBe(islet);
    const full = { hexes: hexagon(12).slice(0, 400) };
    expect(paintHex(full, { type: 'terrain' }, { q: 30, r: 0 }, 400)).toBe(full);
  });

  test('a harbor goes when its edge is no longer a coast', () => {
    expect(new Set(coastOf({ hexes: hexagon(2) })).size).toBe(30);
    const harbored = paintEdge(islet, { type: 'harbor', kind: 'wool' }, '1,0,W');
    const harbors = [{ edge: '1,0,W', kind: 'wool' }];
    expect(paintHex(harbored, { type: 'terrain', terrain: 'sea' }, EAST).harbors).toEqual(harbors);
    expect(paintHex(harbored, { type: 'terrain' }, EAST).harbors).toEqual([]);
    expect(paintHex(harbored, { type: 'erase' }, MIDDLE).harbors).toEqual([]);
  });

  test('a file’s figures stay for as long as they fit, and its pools while they have land', () => {
    const file: MapFile = {
      hexes: [MIDDLE, EAST, { q: 2, r: 0, terrain: 'sea' }],
      regions: { main: { terrain: { wood: 1, desert: 1 }, numbers: [6] } },
      warden: [1, 0],
      pirate: [2, 0],
    };
    const { regions, warden, pirate } = file;
    expect(paintHex(file, { type: 'number', number: 6 }, MIDDLE)).toMatchObject({
      regions,
      warden,
      pirate,
    });
    const smaller = paintHex(file, { type: 'erase' }, EAST);
    expect(smaller).toMatchObject({ regions, warden: undefined });
    expect(paintHex(file, { type: 'terrain' }, { q: 2, r: 0 }).pirate).toBeUndefined();
    expect(droppedParts(file, paintHex(file, { type: 'number', number: 6 }, MIDDLE))).toEqual([]);
    expect(droppedParts(file, paintHex(smaller, { type: 'erase' }, MIDDLE))).toEqual([
      expect.stringContaining('“Main”'),
    ]);
    const framed: MapFile = { ...islet, harbor_kinds: ['any'], printed_frame: true };
    expect(droppedParts(framed, withHarborsSpread(framed, true))).toEqual([
      'list of harbor kinds',
      'printed frame',
    ]);
  });

  test('the Warden is placed on land, and the Pirate on a sea map’s water', () => {
    const warden = { type: 'figure', figure: 'warden' } as const;
    const pirate = { type: 'figure', figure: 'pirate' } as const;
    const cove = paintHex(islet, { type: 'terrain', terrain: 'sea' }, EAST);
    expect(paintHex(cove, warden, EAST)).toBe(cove);
    expect(paintHex(cove, pirate, MIDDLE)).toBe(cove);
    expect(paintHex(islet, pirate, EAST)).toBe(islet);
    const both = paintHex(paintHex(cove, warden, MIDDLE), pirate, EAST);
    expect(both).toMatchObject({ warden: [0, 0], pirate: [1, 0] });
    expect(paintHex(both, warden, MIDDLE)).toBe(both);
    expect(paintHex(both, { type: 'erase_figure' }, EAST)).toEqual({ ...cove, warden: [0, 0] });
  });
});

test('the field leaves room to grow, wherever the map lies', () => {
  expect(fieldAround([])).toHaveLength(61);
  expect(fieldAround([{ q: 4, r: 0 }])).toContainEqual({ q: 5, r: 0 });
  expect(fieldAround([{ q: 50, r: 0 }])).toHaveLength(7);
});

test('a stroke is undone as one, and a new change ends redo', () => {
  const stroked = changed(changed(changed(begun('a'), 'b'), 'c', 1), 'd', 1);
  expect(undone(stroked).present).toBe('b');
  expect(redone(undone(stroked)).present).toBe('d');
  expect(redone(changed(undone(stroked), 'e', 1)).present).toBe('e');
  expect(undone(undone(undone(stroked))).present).toBe('a');
});

test('a board’s pips are counted by supply', () => {
  const shares = sharesOf([
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 1, r: 0, terrain: 'wood', number: 12 },
    { q: 2, r: 0, terrain: 'desert', number: null },
  ]);
  expect(shares.map(({ pips }) => pips)).toEqual([6, 0, 0, 0, 0]);
});
