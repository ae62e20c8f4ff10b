// @vitest-environment happy-dom

import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { beginSession } from '@/api/account/session';
import type { OwnEntry } from '@/api/protocol';
import { forgetEntry, ticketFor } from '@/api/storage/entries';
import { signedIn } from '@/api/testing/fakeNetwork';
import { pageOf, refused, renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { keepTournament, useTournament } from './live/useTournament';
import {
  round,
  score,
  SETTINGS,
  standing,
  table,
  tournament,
  type ViewChange,
} from './testing/fixtures';
import { Tournament } from './Tournament';

vi.mock('@/game/modePictures/ModePicture', () => ({ ModePicture: () => null }));

const STANDINGS = 'GET /tournaments/7/standings';
const TABLES = 'GET /tournaments/7/rounds/1';
const ENTER = 'PUT /tournaments/7/entry';
const ACT = 'POST /tournaments/7/actions';

function Live() {
  const { value } = useTournament(7);
  return value && <Tournament view={value} />;
}

async function open(view: ViewChange, more: Answers = {}, address = '/tournaments/7') {
  const answers: Answers = {
    'GET /tournaments/7': tournament(view),
    [ACT]: tournament(view),
    [STANDINGS]: pageOf(),
    [TABLES]: pageOf(),
    ...more,
  };
  const asked = renderWithServer(<Live />, answers, address);
  await screen.findByRole('heading', { name: 'Winter Cup' });
  const bodies = (route: string) =>
    asked.filter((each) => each.route === route).map(({ body }) => body);
  return { answers, bodies };
}

const press = async (name: string, where: Pick<typeof screen, 'findByRole'> = screen) =>
  fireEvent.click(await where.findByRole('button', { name }));
const type = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const textOf = (region: string) => screen.getByRole('region', { name: region }).textContent;
const you = (change = {}): OwnEntry => ({ standing: standing(0, change), table: null });

afterEach(() => forgetEntry(7));

test('a guest enters with the link’s code, and a second try brings the same ticket', async () => {
  const { answers, bodies } = await open(
    { settings: { access: 'invitation' } },
    { [ENTER]: refused('unavailable', 503) },
    '/tournaments/7?code=abc',
  );
  type('Your name', 'Ada');
  await press('Enter');
  await screen.findByRole('alert');
  expect(ticketFor(7)).toBeUndefined();

  answers[ENTER] = answers['GET /tournaments/7'] = tournament({ revision: 2, you: you() });
  await press('Enter');
  await screen.findByText(/^You are in/);
  const body = { player_name: 'Ada', join_code: 'abc', ticket: ticketFor(7) };
  expect(bodies(ENTER)).toMatchObject([body, body]);
});

test.each<[string, ViewChange]>([
  ['Sign in to enter', { settings: { guests: false } }],
  ['ask an organiser for the link', { settings: { access: 'invitation' } }],
  ['Only the club’s members can enter', { settings: { access: 'club' } }],
  ['It takes no new entrants', { entry_open: false }],
  ['Enter late', { rounds: [round()] }],
  [
    'The check-in opens',
    { check_in_opens_at: Date.now() + 300_000, you: you({ status: 'entered' }) },
  ],
  ['Check in now', { check_in_opens_at: 1, you: you({ status: 'entered' }) }],
  [
    'missed the check-in or a table.Enter again',
    { rounds: [round()], you: you({ status: 'withdrawn' }) },
  ],
  ['An organiser has removed you', { you: you({ status: 'removed' }) }],
  [
    'You play against Bo, Cy and Di.Go to your table',
    { rounds: [round()], you: { ...you(), table: table({ room: 'K7M2QX' }) } },
  ],
  [
    'You have played your last match',
    { rounds: [round({ kind: 'semi_final' })], you: you({ reached: 'preliminary' }) },
  ],
])('the reader is told “%s”', async (text, view) => {
  await open(view);
  expect(textOf('Your entry')).toContain(text);
});

test.each<[string, ViewChange]>([
  ['About to start', { settings: { starts_at: 1 } }],
  ['Round 11 table is playing', { rounds: [round()] }],
  ['Next: Final', { rounds: [round({ tables_left: 0 })], next_round_at: Date.now() + 600_000 }],
  ['BreakIt goes on as soon as two entrants are ready.', { rounds: [round({ tables_left: 0 })] }],
  ['PausedNext: Final', { rounds: [round({ tables_left: 0 })], paused: true }],
])('its progress reads “%s”', async (text, view) => {
  await open(view);
  expect(textOf('Progress')).toContain(text);
});

test('a club’s tournament says, beside its link and in its refusal, how others get in', async () => {
  beginSession(signedIn('token'));
  await open({ settings: { access: 'club' } }, { [ENTER]: refused('not_a_member', 403) });
  expect(textOf('Invite players')).toContain('Others must first join the club');
  await press('Enter');
  expect((await screen.findByRole('alert')).textContent).toContain('must first join the club');
});

test('an entrant is told of their bye', async () => {
  const alone = table({ players: table().players.slice(0, 1) });
  const own = you({ results: [{ table: 1, score: score(10, true) }] });
  const settings = { options: { ...SETTINGS.options, seats: 2 } };
  await open({ rounds: [round()], you: own, settings }, { [TABLES]: pageOf(alone) });
  await waitFor(() => expect(textOf('Your entry')).toContain('You have a bye'));
});

test('a new revision brings new standings, and a late answer undoes nothing', async () => {
  const { answers } = await open({});
  await screen.findByText('Nobody has entered yet.');
  answers[STANDINGS] = pageOf(standing(1));
  act(() =>
    keepTournament(tournament({ revision: 3, announcements: [{ at: 1, text: '<b>Tea</b>' }] })),
  );
  act(() => keepTournament(tournament({ revision: 2 })));
  await screen.findByRole('button', { name: 'Bo' });
  expect(textOf('Announcements')).toContain('<b>Tea</b>');
});

test('the standings mark what breaks each tie, and say it in words', async () => {
  const level = { wins: 1, points: 10, results: [{ table: 1, score: score(10, true) }] };
  const standings = pageOf(
    standing(0, { ...level, rank: 1, share: 4_012, ahead_by: 'share' }),
    standing(1, { ...level, rank: 2, share: 4_000, ahead_by: 'lot' }),
    standing(2, { ...level, rank: 3, share: 4_000 }),
  );
  await open({ rounds: [round()] }, { [STANDINGS]: standings });
  await press('Bo');
  expect([...document.querySelectorAll('mark')].map((mark) => mark.textContent)).toEqual(['40%']);
  const { textContent } = screen.getByRole('dialog');
  expect(textContent).toContain('Round 1 · Table 1won with 10 points');
  expect(textContent).toContain('ahead on share: 40.12% to 40.00%.');
  expect(textContent).toContain('Bo is level with Cy in everything, and drew the lower lot.');
  expect(screen.queryByRole('button', { name: 'Remove' })).toBeNull();
});

test('anybody sees a correction, and watches a table with one click', async () => {
  const corrections = [{ at: 1, note: 'Miscounted', before: [score(9), score(10, true)] }];
  const tables = pageOf(
    table({ corrections }, [score(10, true)]),
    table({ number: 2, room: 'K7M2QX', turn: 12 }),
  );
  await open({ rounds: [round()] }, { [TABLES]: tables });
  const first = await screen.findByRole('listitem', { name: 'Table 1' });
  expect(first.textContent).toContain('MiscountedBefore: Ada: 9 points; Bo: won with 10 points');
  await press('Watch table 2');
  expect(location.pathname).toBe('/watch/K7M2QX');
});

test('on real boards an organiser types the points, and the leader has won', async () => {
  beginSession(signedIn('access'));
  const view = { may_organise: true, rounds: [round()], settings: { real_boards: true } };
  const { bodies } = await open(view, { [TABLES]: pageOf(table()) });
  await press('Enter the result of table 1');
  type('Points of Ada', '7');
  type('Points of Bo', '1o0');
  type('Points of Cy', '5');
  await press('Di was absent');
  await press('Save the result');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  const scores = [score(7), score(10, true), score(5), { ...score(0), absent: true }];
  expect(bodies(ACT)).toEqual([{ type: 'set_result', round: 1, table: 1, scores, note: '' }]);
});

test('a pasted list is entered name by name, and what is refused comes back', async () => {
  beginSession(signedIn('access'));
  const { answers, bodies } = await open({ may_organise: true, settings: { real_boards: true } });
  await press('Add entrants');
  const field = screen.getByLabelText<HTMLInputElement>('A name, or several with commas');
  fireEvent.paste(field, { clipboardData: { getData: () => 'Ada Byron\r\nBo，小明\n' } });
  await press('Add');
  await waitFor(() =>
    expect(bodies(ACT)).toMatchObject([{ name: 'Ada Byron' }, { name: 'Bo' }, { name: '小明' }]),
  );
  expect(field.value).toBe('');

  answers[ACT] = refused('entry_closed');
  fireEvent.change(field, { target: { value: 'Cy,Di' } });
  await press('Add');
  await screen.findByRole('alert');
  expect(field.value).toBe('Cy, Di');
});

test('an organiser readmits at once, and removes only after a question', async () => {
  beginSession(signedIn('access'));
  const standings = pageOf(standing(1, { status: 'withdrawn' }));
  const { bodies } = await open({ may_organise: true }, { [STANDINGS]: standings });
  await press('Bo');
  await press('Readmit');
  await press('Remove');
  await press('Remove', within(screen.getByRole('dialog', { name: 'Remove Bo?' })));
  await waitFor(() =>
    expect(bodies(ACT)).toEqual([
      { type: 'readmit', entrant: 1 },
      { type: 'remove', entrant: 1 },
    ]),
  );
});
