// @vitest-environment happy-dom

import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { beginSession } from '@/api/account/session';
import type { SeasonStanding } from '@/api/protocol';
import { signedIn } from '@/api/testing/fakeNetwork';
import { pageOf, renderWithServer } from '@/api/testing/fakeServer';
import { LeaderboardPage } from './LeaderboardPage';
import { ProfilePage } from './ProfilePage';

const ADA = signedIn('token');

const played = (matches: number) => ({
  matches,
  wins: 1,
  finished: matches,
  rated_matches: matches,
  points: 20,
});

const PLACING: SeasonStanding = {
  season: '2027-Q1',
  mode: 'classic',
  rating: 1010,
  rank: null,
  statistics: played(2),
};
const RANKED: SeasonStanding = { ...PLACING, season: '2026-Q4', rank: 31, statistics: played(8) };

const answersWith = (...seasons: SeasonStanding[]) => ({
  'GET /seasons': { seasons: ['2027-Q1', '2026-Q4'], ends_at: 0, placement_matches: 5 },
  'GET /leaderboard': pageOf(),
  'GET /users/1': {
    user: ADA.user,
    created_at: 0,
    statistics: played(10),
    achievements: [],
    seasons,
  },
});

test.each([
  ['', '2027-Q1'],
  ['?season=2026-Q4', '2026-Q4'],
  ['?season=nonsense', '2027-Q1'],
  ['?season=all', undefined],
])('the leaderboard at "%s" asks only for the season %s', async (query, season) => {
  const asked = renderWithServer(<LeaderboardPage />, answersWith(), `/leaderboard${query}`);
  await screen.findByText(/^Nobody/);
  const boards = asked.filter(({ route }) => route === 'GET /leaderboard');
  expect(boards.map(({ query }) => query.season)).toEqual([season]);
});

test('a server of release 0.1.0 has the leaderboard of all time, and no choice', async () => {
  renderWithServer(<LeaderboardPage />, { 'GET /leaderboard': pageOf() }, '/leaderboard');
  await screen.findByText(/^Nobody has a settled rating/);
  expect(screen.queryByRole('group', { name: 'Season' })).toBeNull();
});

test('the leaderboard tells an account of its placement matches, and of an earlier rank', async () => {
  beginSession(ADA);
  renderWithServer(<LeaderboardPage />, answersWith(PLACING, RANKED), '/leaderboard?of=bots');
  await screen.findByText('2 of 5 placement matches');
  fireEvent.click(screen.getByText('Q4 2026'));
  await screen.findByText(/Your rank in this season is 31/);
  expect(location.search).toBe('?of=bots&season=2026-Q4');
});

test.each([
  [true, ['Q1 2027 0 of 5 placement matches', 'Q4 2026 1 of 8 matches won Rating 1010 Rank 31']],
  [false, ['Q4 2026 1 of 8 matches won Rating 1010 Rank 31']],
])('a profile shows an unplayed present season only to its owner: %s', async (isOwn, rows) => {
  if (isOwn) beginSession(ADA);
  renderWithServer(<ProfilePage id={1} />, answersWith({ ...PLACING, mode: 'duel' }, RANKED));
  const panel = within(await screen.findByRole('region', { name: 'Seasons' }));
  await waitFor(() =>
    expect(panel.getAllByRole('link').map((link) => link.textContent.trim())).toEqual(rows),
  );
});
