// @vitest-environment happy-dom
import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { button, press, room, showMatch } from './testing/matchScreen';
import { CLASSIC, showTeams } from './testing/scenarioScreen';

const figure = (name) => screen.getByRole('img', { name });

describe('teams', () => {
  test('both scores are shown, with what the viewer knows of hidden points and hands', () => {
    showTeams({});
    expect(figure('Your team (Ada and Cy): 4 of 16 points, 5 with hidden cards')).toBeDefined();
    expect(figure('Team 2 (Bo and Di): 4 of 16 points')).toBeDefined();
    expect(
      within(screen.getByRole('group', { name: 'Cy’s hand' })).getByRole('img', { name: '3 Clay' }),
    ).toBeDefined();
  });

  test('only a listed supply can be given', async () => {
    const share = { type: 'share', to: 2, supply: 'wood' };
    const { moves } = showTeams({ legal: { moves: [share] } });
    await press(/^Give/);
    expect(button('Give Clay to Cy, who holds 3').disabled).toBe(true);
    await press('Give Wood to Cy, who holds 0');
    expect(moves).toEqual([share]);
  });

  test('a line goes to those whom the field names', async () => {
    const [send, say] = [vi.fn().mockResolvedValue(true), vi.fn().mockResolvedValue(true)];
    showTeams({}, { send, say });
    await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'hello{Enter}');
    await press('To my team');
    await userEvent.type(
      screen.getByRole('textbox', { name: 'Message to your team' }),
      'psst{Enter}',
    );
    expect(say.mock.calls).toEqual([['hello']]);
    expect(send.mock.calls).toEqual([[{ type: 'team_chat', text: 'psst' }]]);
  });

  test('leaving is confirmed, though it forfeits nothing', async () => {
    const send = vi.fn();
    showTeams({}, { send });
    await press('Leave');
    expect(send).not.toHaveBeenCalled();
    await press('Leave my seat to a bot');
    expect(send).toHaveBeenCalledWith({ type: 'leave' });
  });
});

test('a hidden bank shows no count but that of a kind that has run out', async () => {
  const rules = { ...CLASSIC, hidden_bank: true, bank: [19, 19, 19, 19, 19] };
  showMatch({ bank: [1, 0, 1, 1, 1] }, { rules });
  const piles = within(screen.getByRole('region', { name: 'Bank' })).getAllByRole('listitem');
  expect(piles.map((pile) => pile.textContent)).toEqual(['?', '0', '?', '?', '?', '20']);
  await press(/^Trade/);
  expect(screen.getByRole('group', { name: 'You get' }).textContent).not.toContain('1');
});

test('with no trade between players, none can be proposed on a rival’s turn', () => {
  const closed = [{ actions: ['offer', 'bank_trade'], code: 'not_your_turn' }];
  showMatch(
    { supplies: [3, 0, 0, 0, 0], active: 1, awaited: [1], legal: { closed } },
    { rules: { ...CLASSIC, offers_per_turn: 0 } },
  );
  expect(button(/^Trade/).getAttribute('aria-disabled')).toBe('true');
  expect(button('3 Wood').disabled).toBe(true);
});

test('a time bank is shown while it stands still', () => {
  const clocks = [
    { ends_at: null, reserve_ms: 200_000 },
    { ends_at: null, reserve_ms: 65_000 },
  ];
  const settings = { name: 'Duel', options: { time_bank: true } };
  showMatch({}, { clocks, clockOffsetMs: 0, room: { ...room, settings } });
  expect(screen.getByRole('timer', { name: 'Bo’s clock' }).textContent).toBe('1:05');
  expect(screen.getByRole('timer', { name: 'Your time' }).textContent).toBe('3:20time bank');
});
