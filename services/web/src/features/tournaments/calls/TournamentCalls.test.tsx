// @vitest-environment happy-dom

import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { beginSession } from '@/api/account/session';
import { tournamentFollower } from '@/api/sockets/tournamentFollower';
import { keepEntry } from '@/api/storage/entries';
import { keepPlace } from '@/api/storage/places';
import { refusal, signedIn } from '@/api/testing/fakeNetwork';
import { pageOf, renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { navigate } from '@/ui/history';
import { readStoredList } from '@/ui/stored';
import { ToastStack } from '@/ui/ToastStack';
import { keepTournament } from '../live/useTournament';
import { LIMITS, round, standing, table, tournament, type ViewChange } from '../testing/fixtures';
import { TournamentCalls } from './TournamentCalls';

vi.mock('@/game/sounds/sounds', () => ({ playSound: vi.fn() }));

const ROOM = 'K7M2QX';
const seated = (): ViewChange => ({
  rounds: [round()],
  you: { standing: standing(0), table: table({ room: ROOM }) },
});

function open(address: string, answers: Answers = {}) {
  const page = (
    <>
      <TournamentCalls />
      <ToastStack />
    </>
  );
  return renderWithServer(page, answers, address);
}

function openAsGuest(address: string) {
  keepEntry({ tournament: 7, ticket: 'ticket', startsAt: 0 });
  open(address);
}

const hear = (view: ViewChange) => act(() => keepTournament(tournament(view)));
const expectAtTable = () => waitFor(() => expect(location.pathname).toBe(`/r/${ROOM}`), 3_000);

afterEach(() => {
  localStorage.clear();
  vi.restoreAllMocks();
});

test('a guest is taken to their table with their ticket, and only once', async () => {
  openAsGuest('/learn');
  hear(seated());
  await expectAtTable();
  expect(readStoredList('places')).toEqual([{ code: ROOM, token: 'ticket', tournament: 7 }]);

  act(() => navigate('/learn'));
  hear({ ...seated(), revision: 2, announcements: [{ at: Date.now(), text: 'Tea is ready' }] });
  await screen.findByText('Tea is ready');
  expect(location.pathname).toBe('/learn');
});

test('an account is called on a device that it did not enter with, and asks again for a refused seat', async () => {
  const follow = vi.spyOn(tournamentFollower, 'follow');
  beginSession(signedIn('access'));
  const join = `POST /rooms/${ROOM}/players`;
  const answers: Answers = {
    'GET /limits': { tournaments: LIMITS },
    'GET /tournaments': pageOf({ id: 7, starts_at: 0 }),
    [join]: Response.json(refusal('rate_limited', true), { status: 429 }),
  };
  const asked = open('/', answers);
  await waitFor(() => expect(follow).toHaveBeenCalledWith(7, expect.anything()));
  hear(seated());
  await waitFor(() => expect(asked.map(({ route }) => route)).toContain(join));
  answers[join] = { room: ROOM, token: 'seat' };
  await expectAtTable();
  expect(readStoredList('places')).toMatchObject([{ token: 'seat', ofAccount: true }]);
});

test('the room of the round before is left without a question', async () => {
  keepPlace({ code: 'BEFORE', token: 'ticket', tournament: 7 });
  openAsGuest('/r/BEFORE');
  hear(seated());
  await expectAtTable();
});

test.each([
  ['in another room', '/r/OTHERS', Date.now()],
  ['long after the call', '/learn', 0],
])('%s, the entrant is only asked', async (_, address, seated_at) => {
  keepPlace({ code: 'OTHERS', token: 'other' });
  openAsGuest(address);
  hear({ ...seated(), rounds: [round({ seated_at })] });
  const go = await screen.findByRole('button', { name: 'Go to it' });
  expect(location.pathname).toBe(address);
  act(() => go.click());
  await expectAtTable();
});

test('a hidden tab waits until it is seen', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const { playSound } = await import('@/game/sounds/sounds');
  vi.mocked(playSound).mockClear();
  openAsGuest('/learn');
  hear(seated());
  await waitFor(() => expect(playSound).toHaveBeenCalled());
  expect(location.pathname).toBe('/learn');
  hidden.mockReturnValue(false);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  await expectAtTable();
});

test('the check-in is announced on any page', async () => {
  openAsGuest('/learn');
  hear({
    check_in_opens_at: 1,
    you: { standing: standing(0, { status: 'entered' }), table: null },
  });
  expect(await screen.findByText('The check-in is open')).toBeDefined();
});

test('a projector follows nobody’s entry', () => {
  const follow = vi.spyOn(tournamentFollower, 'follow');
  openAsGuest('/tournaments/7/projector');
  expect(follow).not.toHaveBeenCalled();
});
