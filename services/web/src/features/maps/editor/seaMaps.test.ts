import { describe, expect, test } from 'vitest';
import type { MapError, MapFile, MapInfo, Setup } from '@/api/protocol';
import { hexKey } from '@/game/board/geometry';
import { droppedParts, paintHex, withHomeChosen, type Tool } from './edits';
import { faultOf } from './faults';
import { hexagon } from './field';
import { withItsFormat } from './format';
import { asDealt, shapeOf } from './fromSetup';
import { coastOf, homeOf } from './ground';
import {
  countIn,
  fits,
  lackedBy,
  poolsOf,
  withNumberPool,
  withTerrainPool,
  withUsualMix,
} from './pools';
import { regionsOf, unusedName, withoutRegion, withRegionRenamed } from './regions';

const at = (q: number) => ({ q, r: 0 });
const paint = (file: MapFile, tool: Tool, ...places: number[]) =>
  places.reduce((before, q) => paintHex(before, tool, at(q)), file);
const homeKeys = (file: MapFile) => homeOf(file).map(hexKey).sort();

/** Two hexes, a strait, and an islet. */
const strait: MapFile = { hexes: [at(0), at(1), { ...at(2), terrain: 'sea' }, at(3)] };
const [MAIN, ISLET] = [{ region: 'main' }, { region: 'islet' }];
const MIST: Tool = { type: 'terrain', terrain: 'mist' };
const withIslet = paint(strait, { type: 'region', ...ISLET }, 2, 3, 4);

describe('regions', () => {
  test('only land joins one, and it stays there under other paint', () => {
    expect(withIslet.hexes.filter(({ region }) => region)).toEqual([{ ...at(3), ...ISLET }]);
    expect(regionsOf(paint(withIslet, { type: 'terrain', terrain: 'gold' }, 3))).toContain('islet');
    expect(paint(withIslet, { type: 'region', ...ISLET }, 3)).toBe(withIslet);
    expect(paint(withIslet, { type: 'region', ...MAIN }, 3)).toEqual(strait);
    expect(unusedName(['main', 'region 3'])).toBe('region 4');
  });

  test('its pools follow a new name, and go with it', () => {
    const pooled = withTerrainPool(withIslet, ISLET, ['gold']);
    const renamed = withRegionRenamed(pooled, 'islet', '__proto__');
    expect(JSON.stringify(renamed.regions)).toBe('{"__proto__":{"terrain":{"gold":1}}}');
    expect(poolsOf(renamed, { region: '__proto__' }).terrain.items).toEqual(['gold']);
    expect(droppedParts(pooled, renamed)).toEqual([]);
    expect(withoutRegion(pooled, 'islet')).toEqual(strait);
  });
});

describe('pools', () => {
  test('the usual mix of 19 hexes is the classic one', () => {
    const { terrain, numbers } = poolsOf({ hexes: hexagon(2) }, MAIN);
    expect(['wood', 'clay', 'desert'].map((kind) => countIn(terrain.items, kind))).toEqual([
      4, 3, 1,
    ]);
    expect([2, 6, 12].map((number) => countIn(numbers.items, number))).toEqual([1, 2, 1]);
    expect(numbers.wanted).toBe(18);
  });

  test('the usual mix holds whatever is painted', () => {
    const gilded = paint({ hexes: hexagon(2) }, { type: 'terrain', terrain: 'gold' }, 0, 1);
    const numbered = { hexes: gilded.hexes.map((hex) => ({ ...hex, number: 8 })) };
    const { terrain, numbers } = poolsOf(numbered, MAIN);
    expect([fits(terrain), fits(numbers), countIn(terrain.items, 'desert')]).toEqual([
      true,
      true,
      0,
    ]);
  });

  test('an own pool is counted against the hexes, until the usual mix is chosen', () => {
    const own = withNumberPool(
      withTerrainPool(strait, MAIN, ['wood', 'wood', 'desert']),
      MAIN,
      [8, 6],
    );
    expect(own.regions).toEqual({ main: { terrain: { wood: 2, desert: 1 }, numbers: [6, 8] } });
    const grown = paint(own, { type: 'terrain', terrain: 'clay' }, -1);
    const { terrain, numbers } = poolsOf(grown, MAIN);
    expect([terrain.wanted, lackedBy(terrain), numbers.wanted]).toEqual([4, ['clay'], 3]);
    expect(withUsualMix(grown, MAIN).regions).toBeUndefined();
  });

  test('the mist’s makes the scenario, which goes with the last mist', () => {
    const misty = withTerrainPool(paint(strait, MIST, 4, 5), 'mist', ['gold', 'sea']);
    expect(misty.scenario).toEqual({ name: 'mist', terrain: { gold: 1, sea: 1 }, numbers: [] });
    expect(poolsOf(misty, 'mist').numbers).toMatchObject({ wanted: 1, isOwn: false });
    const cleared = paint(misty, { type: 'erase' }, 4, 5);
    expect(cleared).toEqual(strait);
    expect(droppedParts(misty, cleared)).toEqual(['list of what lies under the mist']);
  });
});

test('home is the largest island until it is painted, and only ever land', () => {
  expect(homeKeys(strait)).toEqual(['0,0', '1,0']);
  expect(homeKeys({ ...strait, scenario: { name: 'archipelago' } })).toHaveLength(3);
  expect(paint(strait, { type: 'home', isHome: true }, 0, 2, 9)).toBe(strait);
  const wider = paint(strait, { type: 'home', isHome: true }, 3);
  expect(homeKeys(wider)).toEqual(['0,0', '1,0', '3,0']);
  expect(homeKeys(paint(wider, { type: 'terrain', terrain: 'barren' }, 0))).toEqual(['1,0', '3,0']);
  expect(withHomeChosen(wider, true)).toEqual(strait);
});

test('mist and barren land have no coast, and need format 2', () => {
  const closed = paint(paint(strait, MIST, 4), { type: 'terrain', terrain: 'barren' }, 2);
  expect(coastOf(strait)).toEqual(expect.arrayContaining(['3,0,W', '4,0,W']));
  expect(coastOf(closed)).toHaveLength(coastOf(strait).length - 3);
  expect([strait, closed].map((file) => withItsFormat(file).format)).toEqual([undefined, 2]);
});

describe('a scenario that the editor has no tools for', () => {
  const lane = (q: number) => ({
    camp: `${q},0,N`,
    edges: [`${q},0,NE`],
    landing: `${q},-1,N`,
    fort: `${q},-2,N`,
  });
  const scenario = { name: 'sea_forts', lanes: [0, 1, 3].map(lane), fleet: [[2, 0]] };
  const forts = {
    ...withTerrainPool(withIslet, ISLET, ['wood']),
    seats: 3,
    warden: 12,
    harbor_kinds: ['any'],
    home: [[0, 0]],
    island_points: 1,
    scenario,
  } as MapFile;
  const setup = {
    seats: 2,
    hexes: forts.hexes.map(({ q, r, terrain = 'wood' }) => ({ q, r, terrain, number: null })),
    harbors: [],
    home: forts.home,
    scenario: { ...scenario, lanes: [3, 0].map(lane) },
  } as unknown as Setup;

  test('outlasts painting, and takes no mist', () => {
    const painted = paint(forts, { type: 'number', number: 6 }, 0);
    expect({ ...painted, hexes: [] }).toEqual({ ...forts, hexes: [] });
    expect(paint(forts, MIST, 5)).toBe(forts);
  });

  test('outlasts fixing a deal, with the lanes that nobody was dealt', () => {
    const fixed = asDealt(forts, setup);
    const { regions, home, island_points } = forts;
    expect(fixed).toMatchObject({ regions, home, island_points });
    expect(fixed.hexes).toContainEqual({ ...at(3), ...ISLET, terrain: 'wood' });
    expect(fixed.scenario).toEqual({ ...scenario, lanes: [3, 0, 1].map(lane) });
  });

  test('comes with its template', () => {
    const shape = shapeOf(setup, { seats: 6, points_to_win: 10 } as MapInfo);
    expect(shape).toMatchObject({ seats: 2, points_to_win: 10, scenario: setup.scenario });
    expect(regionsOf(shape)).toEqual(['main', 'abroad']);
  });

  test.each<[MapError, string, object]>([
    [{ reason: 'bad_lane', number: 2 }, 'Lane 2', { edges: ['1,0,NE'] }],
    [{ reason: 'bad_fleet' }, 'The fleet', { hexes: [at(2)] }],
    [{ reason: 'bad_gift', edge: '1,0,W' }, 'The gift', { edges: ['1,0,W'] }],
    [{ reason: 'bad_village', corner: '1,0,N' }, 'The village', { corners: ['1,0,N'] }],
    [{ reason: 'mist_at_home', hex: [1, 0] }, 'touches home', { hexes: [at(1)] }],
    [{ reason: 'too_few_sites', seats: 3 }, 'too few sites', { hexes: [at(0)], mendedAt: 'home' }],
    [
      { reason: 'pool_size', place: '"regions.islet.numbers"', given: 2, wanted: 1 },
      'The region “Islet” needs 1 token, but its pool has 2.',
      { hexes: [at(3)], mendedAt: ISLET },
    ],
  ])('a fault has a sentence and a place: %j', (values, words, place) => {
    const fault = faultOf({ code: 'bad_map', message: '', retryable: false, values }, forts);
    expect(fault.text).toContain(words);
    expect(fault).toMatchObject(place);
  });
});
