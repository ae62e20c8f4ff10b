// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { showMatch } from '../testing/matchScreen';

const turnOf = (seat: number, number: number) => ({
  number,
  seat: 1 - seat,
  move: { type: 'end_turn' },
  events: [{ type: 'turn_began', seat, turn: number + 1 }],
});

test('a turn that comes back at once is called only once', () => {
  vi.useFakeTimers();
  const session = { steps: [] as object[], liveFrom: 0 };
  const { update } = showMatch({}, session);
  const callsAfterTurnOf = (active: number) => {
    session.steps = [...session.steps, turnOf(active, session.steps.length)];
    update({ active });
    return screen.queryAllByText('Your turn', { selector: '[data-banner] p' }).length;
  };
  expect([0, 1, 0].map(callsAfterTurnOf)).toEqual([1, 0, 1]);
});
