// @vitest-environment happy-dom

import { act, screen, waitFor, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { queryClient } from '@/api/requests/queryClient';
import { keepSiteNews } from '@/api/site/siteNews';
import { site } from '@/api/testing/fakeNetwork';
import { press, room, seatHolding, showMatch } from '../testing/matchScreen';

const board = {
  hexes: [
    { q: 0, r: 0, terrain: 'wood', number: 6 },
    { q: 0, r: -1, terrain: 'grain', number: 9 },
    { q: 1, r: -1, terrain: 'gold', number: 2 },
  ],
  harbors: [
    { kind: 'wool', edge: '0,0,NE' },
    { kind: 'any', edge: '0,-1,W' },
  ],
};
const bo = { ...seatHolding(null), camps: ['0,0,S'], strongholds: ['0,0,N'] };
const view = { warden: [0, -1], seats: [seatHolding(null), bo] };
const steps = [
  {
    number: 0,
    seat: 0,
    move: { type: 'roll' },
    events: [{ type: 'yielded', seat: 1, supplies: [3, 0, 0, 0, 0] }],
  },
  { number: 1, seat: 1, move: { type: 'gold', supplies: [0, 2, 0, 0, 0] }, events: [] },
];

const row = (name) =>
  within(screen.getByRole('rowheader', { name }).parentElement)
    .getAllByRole('cell')
    .map((cell) => cell.textContent)
    .join(' ');

const details = () => screen.getByRole('dialog', { name: 'Bo' }).textContent;

beforeEach(() => void vi.stubGlobal('fetch', async () => Response.json({ items: [] })));

afterEach(() => {
  vi.unstubAllGlobals();
  queryClient.clear();
});

test('a rival’s details have their pips, what they received, and their harbors', async () => {
  showMatch(view, { board, steps, step_count: 2 });
  await press('Bo');
  expect(row('Pips')).toBe('15 0 0 8 0 2 25');
  expect(row('Blocked now')).toBe('0 0 0 8 0 0 8');
  expect(row('Received')).toBe('3 2 0 0 0 – 5');
  expect(details()).toContain('Harbors: 2:1 Wool harbor');
  expect(details()).not.toMatch(/3:1|Rating/);
});

test('nothing is counted from a history that is still on its way', async () => {
  showMatch(view, { board, steps, step_count: 40 });
  await press('Bo');
  expect(row('Received')).toBe('– – – – – – –');
});

async function openAccount(profile, status = 200) {
  vi.stubGlobal('fetch', async ({ url }) =>
    url.endsWith('/limits')
      ? Response.json({ provisional_matches: 10 })
      : Response.json(profile, { status }),
  );
  const [ada, guest] = room.players;
  showMatch({}, { room: { ...room, players: [ada, { ...guest, user: 7 }] } });
  await press('Bo');
}

test.each([
  [1612, false, 31, 'Rating: 1612 31 rated matches'],
  [1540, true, 3, 'Rating: 1540? Provisional: 3 of 10 rated matches'],
  [null, true, 0, 'Rating: no rated match yet'],
])('an account’s rating of %s is shown', async (rating, provisional, rated_matches, text) => {
  await openAccount({ user: { rating, provisional }, statistics: { rated_matches } });
  await waitFor(() => expect(details()).toContain(text));
});

test('a server without accounts has no rating to show', async () => {
  await openAccount({ code: 'no_archive', message: 'No accounts.', retryable: false }, 404);
  await waitFor(() => expect(details()).not.toContain('Rating'));
});

test('a player can be muted anywhere, and reported only where the server keeps reports', async () => {
  await openAccount({ code: 'no_archive', message: 'No accounts.', retryable: false }, 404);
  expect(details()).toContain('Report Bo');
  act(() => keepSiteNews({ site: site({ accounts: false }) }));
  expect(details()).not.toContain('Report Bo');
  await press('Hide messages from Bo');
  expect(details()).toContain('Show messages from Bo');
});
