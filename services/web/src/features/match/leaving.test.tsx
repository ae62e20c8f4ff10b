// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { queryClient } from '@/api/requests/queryClient';
import { button, press, room, showMatch } from './testing/matchScreen';

const [ada, bo] = room.players;
const cy = { id: 3, name: 'Cy', colour: 'white', connected: true };
const table = { id: { tournament: 7, round: 2, table: 5 }, kind: 'preliminary', ends_at: null };

function show(roomChange: object, session: object = {}) {
  const send = vi.fn(() => Promise.resolve(true));
  showMatch(
    { legal: { anytime: [{ type: 'forfeit' }] } },
    { room: { ...room, ...roomChange }, send, clockOffsetMs: 0, ...session },
  );
  return send;
}

beforeEach(() => void queryClient.setQueryData(['/limits'], { aside_ms: 30 * 86_400_000 }));

test('the way out of a match that can be put aside offers that beside forfeiting', async () => {
  const send = show({ may_put_aside: true });
  await press('Leave');
  expect(screen.getByRole('dialog').textContent).toMatch(/30 days.*must agree.*forfeits/);
  await press('Ask to put it aside');
  expect(send.mock.calls).toEqual([[{ type: 'put_aside' }]]);
});

test('nobody is asked who is away', async () => {
  show({ may_put_aside: true, players: [ada, { ...bo, connected: false }] });
  await press('Leave');
  expect(button('Put it aside')).toBeTruthy();
});

test('a wish to put the match aside is answered as a pause is', async () => {
  const send = show({}, { agreed_pause: { agreed: [2], is_on: false, aside: true } });
  expect(screen.getByRole('region', { name: 'Bo asks to put the match aside' })).toBeTruthy();
  await press('Agree');
  expect(send.mock.calls).toEqual([[{ type: 'pause', agree: true }]]);
});

test('a match that a player has returned to says who is still away', () => {
  show(
    { players: [ada, { ...bo, connected: false }] },
    { agreed_pause: { agreed: [], is_on: true, aside: true } },
  );
  const panel = screen.getByRole('region', { name: 'The match is still paused' });
  expect(panel.textContent).toContain('Still away: Bo.');
});

test('a tournament’s table has no pause, and leaving it says what that costs', async () => {
  show({ tournament: table, players: [ada, bo, cy] }, { me: { ...ada, user: 1 } });
  expect(screen.queryByRole('button', { name: /pause|^Forfeit/ })).toBeNull();
  await press('Leave');
  expect(screen.getByRole('dialog').textContent).toMatch(/withdrawn.*lowers your finish rate/);
});

test.each([
  [42.5 * 60_000, /^Round 2 · Table 5: 42 min left$/],
  [90_000, /: 1:\d\d left$/],
])('a table with %i ms left shows it', (leftMs, name) => {
  show({ tournament: { ...table, ends_at: Date.now() + leftMs } });
  expect(button(name)).toBeTruthy();
});
