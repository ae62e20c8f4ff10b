// @vitest-environment happy-dom

import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { beginSession } from '@/api/account/session';
import type { Club, ClubRole } from '@/api/protocol';
import { signedIn } from '@/api/testing/fakeNetwork';
import { pageOf, refused, renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { ClubPage } from './ClubPage';
import { ClubsPage } from './ClubsPage';
import { LeaguePage } from './LeaguePage';

const ADA = signedIn('token');

const club = (role: ClubRole | null): Club => ({
  id: 7,
  name: 'Hex Guild',
  description: '<b>Fridays</b>',
  member_count: 2,
  role,
  join_code: role === 'organiser' ? 'secret' : null,
  leagues: [{ id: 3, name: 'Winter' }],
});

const answersFor = (role: ClubRole | null): Answers => ({
  'GET /limits': { tournaments: {} },
  'GET /clubs/7': club(role),
  'GET /clubs/7/members': pageOf(
    { user: ADA.user, role },
    { user: { ...ADA.user, id: 2, name: 'Bo' }, role: 'member' },
  ),
  'GET /clubs/7/rooms': pageOf(),
  'GET /tournaments': pageOf(),
  'GET /leagues/3/standings': pageOf(
    { rank: 1, name: 'Bo', user: 2, points: 9, tournaments: 2, titles: 1, wins: 4 },
    { rank: 2, name: 'Cy', user: null, points: 5, tournaments: 2, titles: 0, wins: 3 },
  ),
});

const button = (name: string) => screen.queryByRole('button', { name });
const press = async (name: string, scope = document.body) =>
  fireEvent.click(await within(scope).findByRole('button', { name }));

test('a visitor sees the description as text, and asks for nothing that is the members’', async () => {
  const asked = renderWithServer(<ClubPage id={7} />, answersFor(null));
  await screen.findByText('<b>Fridays</b>');
  await screen.findByRole('table');
  expect(screen.getByText(/ask its organisers for their link/)).toBeDefined();
  expect(asked.map(({ route }) => route).join()).not.toMatch(/members|rooms/);
});

test('the link leads a guest to sign in, and back to itself', async () => {
  renderWithServer(<ClubPage id={7} />, answersFor(null), '/clubs/7?code=secret');
  await press('Sign in or register');
  expect(new URLSearchParams(location.search).get('next')).toBe('/clubs/7?code=secret');
});

test('joining shows the members, and takes the code out of the address', async () => {
  beginSession(ADA);
  const answers = { ...answersFor(null), 'POST /clubs/7/members': club('member') };
  const asked = renderWithServer(<ClubPage id={7} />, answers, '/clubs/7?code=secret');
  await screen.findByText('You are invited to this club.');
  Object.assign(answers, answersFor('member'));
  await press('Join the club');
  await screen.findByRole('list', { name: 'Members' });
  expect(asked.find(({ body }) => body)?.body).toEqual({ join_code: 'secret' });
  expect(location.search).toBe('');
  for (const name of ['Invite members', 'Create a tournament', 'Create a league', 'More about Bo'])
    expect(button(name)).toBeNull();
});

test('a new member is shown as one before the club is loaded again', async () => {
  beginSession(ADA);
  const answers: Answers = { ...answersFor(null), 'POST /clubs/7/members': club('member') };
  renderWithServer(<ClubPage id={7} />, answers, '/clubs/7?code=secret');
  await screen.findByText('You are invited to this club.');
  const never = new Promise<Response>(() => undefined);
  const answer = fetch;
  vi.stubGlobal('fetch', (asked: Request) => (asked.url.endsWith('/7') ? never : answer(asked)));
  await press('Join the club');
  await screen.findByRole('list', { name: 'Members' });
  expect(screen.queryByText(/ask its organisers for their link/)).toBeNull();
});

test('a link that has been replaced says what to do', async () => {
  beginSession(ADA);
  const answers = { ...answersFor(null), 'POST /clubs/7/members': refused('bad_join_code') };
  renderWithServer(<ClubPage id={7} />, answers, '/clubs/7?code=old');
  await press('Join the club');
  expect((await screen.findByRole('alert')).textContent).toMatch(/Ask them for the latest/);
});

test('an organiser names another only after being told what that allows', async () => {
  beginSession(ADA);
  const answers = { ...answersFor('organiser'), 'PUT /clubs/7/members/2': {} };
  const asked = renderWithServer(<ClubPage id={7} />, answers);
  await press('Make an organiser');
  const dialog = screen.getByRole('dialog');
  expect(dialog.textContent).toContain('can delete the club');
  await press('Make an organiser', dialog);
  await waitFor(() => expect(asked.find(({ body }) => body)?.body).toEqual({ role: 'organiser' }));
});

test('the last organiser cannot leave, and is told why', async () => {
  beginSession(ADA);
  renderWithServer(<ClubPage id={7} />, {
    ...answersFor('organiser'),
    'DELETE /clubs/7/members/1': refused('last_organiser'),
  });
  await press('Leave the club');
  await press('Leave the club', screen.getByRole('dialog'));
  expect((await screen.findByRole('alert')).textContent).toMatch(/needs an organiser/);
});

test('a member can show the club a lobby that was opened elsewhere', async () => {
  beginSession(ADA);
  const asked = renderWithServer(<ClubPage id={7} />, {
    ...answersFor('member'),
    'GET /me/rooms': pageOf({ code: 'K7QM2X', name: 'Den', stage: 'waiting' }),
    'PUT /clubs/7/rooms/K7QM2X': {},
  });
  await press('Show “Den” to the club');
  await waitFor(() =>
    expect(asked.map(({ route }) => route)).toContain('PUT /clubs/7/rooms/K7QM2X'),
  );
});

test('a league’s table links only accounts, and a new tournament belongs to the league', async () => {
  beginSession(ADA);
  renderWithServer(<LeaguePage clubId={7} id={3} />, answersFor('organiser'));
  const table = within(await screen.findByRole('table'));
  expect(table.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(['/users/2']);
  expect(
    table
      .getAllByRole('cell')
      .map((cell) => cell.textContent)
      .join(' '),
  ).toBe('1 2 1 4 9 2 2 0 3 5');
  await press('Create a tournament');
  expect(location.search).toBe('?club=7&league=3');
});

test('a server of release 0.1.0 is said to have no clubs', async () => {
  renderWithServer(<ClubsPage />, { 'GET /limits': {} });
  expect(await screen.findByText('This server has no clubs yet')).toBeDefined();
});
