// @vitest-environment happy-dom
import { screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { hasPlace } from '@/api/storage/places';
import { refused } from '@/api/testing/fakeServer';
import { press, showReplay } from '../testing/replayPage';

const ROUTE = 'POST /matches/m1/play-on';

afterEach(() => localStorage.clear());

test('the chosen seat and level lead into a room, from the move in view', async () => {
  const joined = { room: 'K7QM2X', token: 'secret' };
  const asked = await showReplay({ [ROUTE]: joined }, { query: '?move=12' });
  await press('Play on from here');
  const seats = within(screen.getByRole('group', { name: 'Your seat' }));
  expect(seats.getByRole('button', { pressed: true }).textContent).toMatch(/^Bo /);
  await press(/^Ada \d+ points/);
  await press('Master');
  await press('Start match');
  await waitFor(() => expect(location.pathname).toBe('/r/K7QM2X'));
  const { body } = asked.find(({ route }) => route === ROUTE);
  expect(body).toMatchObject({ moves: 12, seat: 0, level: 'master' });
  expect(hasPlace('K7QM2X')).toBe(true);
});

test('a refusal is explained in the dialog', async () => {
  await showReplay({ [ROUTE]: refused('seat_forfeited', 409) });
  await press('Play on from here');
  await press('Start match');
  const problem = await within(screen.getByRole('dialog')).findByRole('alert');
  expect(problem.textContent).toMatch(/^That seat has forfeited/);
});

test('a match that is over cannot be played on', async () => {
  await showReplay({}, { query: '?move=99999' });
  await press('Play on from here');
  expect(screen.getByRole('dialog').textContent).toMatch(/Step back to play on\.$/);
});

test.each([
  [{ match: 'm0', moves: 12 }, '/matches/m0?move=12'],
  [{ moves: 12 }, undefined],
])('its replay says where it was played on from: %j', async (played_on, address) => {
  await showReplay({}, { query: '?move=14', summary: { played_on } });
  const note = screen.getByText(/and unrated\.$/);
  expect(note.textContent).toBe('Played on from move 12 of another match, and unrated.');
  expect(note.querySelector('a')?.getAttribute('href')).toBe(address);
  within(screen.getByRole('log')).getByText('Played on from here');
});
