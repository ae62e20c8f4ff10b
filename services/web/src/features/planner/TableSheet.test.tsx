// @vitest-environment happy-dom

import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import type { Layout, Ruleset } from '@/api/protocol';
import { renderInEnglish } from '@/ui/testing/render';
import { TableSheet } from './TableSheet';

const BOARD: Layout = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 1, r: 0, terrain: 'sea', number: null },
  ],
  harbors: [],
  warden: null,
  pirate: null,
};

const RULES = {
  bank: [29, 29, 29, 29, 29],
  cards: [
    { card: 'knight', count: 26 },
    { card: 'victory_point', count: 0 },
  ],
  awards: [{ award: 'longest_trail' }, { award: 'largest_army' }],
  starting_camps: 2,
  island_points: 0,
} as Ruleset;

const show = (board: Partial<Layout>, rules: Partial<Ruleset> = {}) =>
  renderInEnglish(
    <TableSheet board={{ ...BOARD, ...board }} rules={{ ...RULES, ...rules }} points={12} />,
  );

const part = (name: string) => screen.getByRole('region', { name }).textContent;

afterEach(cleanup);

test('the target is the map’s, and so are its own island points', () => {
  show({ island_points: 3, scenario: { name: 'archipelago' } }, { island_points: 2 });
  expect(part('The match')).toMatch(/To win: 12 points\..*did not start on earns 3 points\.$/);
  expect(part('Bank and deck')).toMatch(/29 of each supply\.26× Knight$/);
});

test('the mist lists what to shuffle', () => {
  show({ scenario: { name: 'mist', terrain: { gold: 2, sea: 1 }, numbers: [9, 4] } });
  expect(part('Under the mist')).toMatch(/2× Gold1× Sea.*49$/);
});

test('villages come with their tokens and all their bolts', () => {
  const villages = [5, 3].map((number) => ({ at: `${number},0,N`, number }));
  const bolts = { village_bolts: 5, reserve_bolts: 10, bolts_per_point: 2, villages_least: 4 };
  show(
    { scenario: { name: 'weavers', villages } },
    { scenario: { name: 'weavers', ...bolts }, starting_camps: 3, awards: [] },
  );
  expect(part('Villages')).toMatch(/35Bolts: .* 20 in all/);
  expect(part('The match')).toMatch(/3 starting Camps.*no Longest Trail/);
});

test('Sea Forts says where each lane and the fleet begin', () => {
  const lane = { camp: '0,0,N', edges: ['0,0,NE', '1,-1,W'], landing: '0,0,S', fort: '1,0,N' };
  show(
    { scenario: { name: 'sea_forts', lanes: [lane], fleet: [[1, 0]] } },
    { scenario: { name: 'sea_forts', fort_strength: 3, ships_lost: [1, 2] } },
  );
  expect(part('Lanes')).toContain('Plays 1st, with 2 edges. Camp: corner of Wood 6');
  expect(part('The fleet')).toContain('the sea east of Wood 6');
  expect(part('The match')).toContain('own Fort taken');
});
