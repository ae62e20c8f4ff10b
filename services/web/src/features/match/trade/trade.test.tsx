// @vitest-environment happy-dom

import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { NOTHING } from '@/game/cards/bundle';
import { button, press, room, showMatch } from '../testing/matchScreen';

const supplies = [4, 1, 0, 0, 0];
const trade = {
  give_at_most: supplies,
  get_at_most: [19, 19, 19, 19, 19],
  offer_to: [1],
  counter: [],
};
const offer = {
  id: 7,
  to: null,
  give: [0, 0, 2, 0, 0],
  get: [0, 1, 0, 0, 0],
  replies: [{ seat: 0, answer: { type: 'waiting' } }],
};
const [accept, decline] = [
  { type: 'accept', offer: 7 },
  { type: 'decline', offer: 7 },
];
const offered = (moves) => ({
  supplies,
  active: 1,
  awaited: [1],
  offers: [offer],
  legal: { moves, trade: { ...trade, offer_to: [], counter: [7] } },
});

test('a card in the hand starts an offer, with one side or both', async () => {
  const { moves } = showMatch({ supplies, legal: { trade } });
  await press('1 Clay', 'Your hand');
  await press('Ask all for offers');
  await press('1 Clay', 'Your hand');
  await press('Add Stone', 'You get');
  await press('Offer to Bo');
  expect(moves).toEqual([
    { type: 'open_offer', to: null, give: [0, 1, 0, 0, 0], get: NOTHING },
    { type: 'offer', to: 1, give: [0, 1, 0, 0, 0], get: [0, 0, 0, 0, 1] },
  ]);
});

test('the bank trades only at its rate', async () => {
  const atBank = { type: 'bank_trade', give: 'wood', count: 4, get: 'grain' };
  const { moves } = showMatch({ supplies, legal: { trade, moves: [atBank] } });
  await press('4 Wood', 'Your hand');
  await press('Add Grain', 'You get');
  expect(button('Trade with bank').disabled).toBe(true);
  await press('Take back Wood, 1 picked');
  await press('Pick Wood for the bank at 4:1');
  await press('Trade with bank');
  expect(moves).toEqual([atBank]);
});

test('an offer is accepted with one click', async () => {
  const { moves } = showMatch(offered([accept, decline]));
  await press('Accept');
  expect(moves).toEqual([accept]);
});

test('one that cannot be paid can only be declined or countered', () => {
  showMatch(offered([decline]));
  expect(['Accept', 'Counter', 'Decline'].map((name) => button(name).disabled)).toEqual([
    true,
    false,
    false,
  ]);
});

test('a counter-offer begins from the terms that were offered', async () => {
  const { moves } = showMatch(offered([accept, decline]));
  await press('Counter');
  await press('Add Wool', 'You get');
  await press('Send counter-offer');
  expect(moves).toEqual([
    { type: 'counter', offer: 7, give: [0, 1, 0, 0, 0], get: [0, 0, 3, 0, 0] },
  ]);
});

test('a bank trade takes two clicks', async () => {
  const atBank = { type: 'bank_trade', give: 'wood', count: 4, get: 'grain' };
  const { moves } = showMatch({ supplies, legal: { trade, moves: [atBank] } });
  await press('4 Wood', 'Your hand');
  await press('Give the bank 4 Wood for 1 Grain');
  expect(moves).toEqual([atBank]);
});

test('the last offer is made again with one click', async () => {
  const move = { type: 'offer', to: 1, give: [2, 0, 0, 0, 0], get: [0, 0, 1, 0, 0] };
  const { moves } = showMatch(
    { supplies, legal: { trade } },
    { steps: [{ number: 0, seat: 0, move, events: [] }] },
  );
  await press(/^Trade/, 'Actions');
  await press(/^Offer again/);
  expect(moves).toEqual([move]);
});

const closed = [{ actions: ['offer', 'bank_trade'], code: 'not_your_turn', message: '' }];
const outOfTurn = (phase) => ({
  supplies,
  phase,
  active: 1,
  awaited: [1],
  legal: { closed, propose: phase === 'main' },
});

test('a proposal is begun before a bot’s roll, holds the bot, and is sent after it', async () => {
  const players = [room.players[0], { ...room.players[1], bot: 'normal' }];
  const { moves, commands, update } = showMatch(outOfTurn('roll'), { room: { ...room, players } });
  await press('1 Clay', 'Your hand');
  await press('Add Stone', 'You get');
  expect(button('Offer to Bo').disabled).toBe(true);
  update(outOfTurn('main'));
  await press('Offer to Bo');
  expect(moves).toEqual([{ type: 'propose', give: [0, 1, 0, 0, 0], get: [0, 0, 0, 0, 1] }]);
  expect(commands).toEqual([true, false].map((on) => ({ type: 'drafting', on })));
});

test('an offer that has been declined can still be countered', async () => {
  const declined = { ...offer, replies: [{ seat: 0, answer: { type: 'declined' } }] };
  const { moves } = showMatch({ ...outOfTurn('main'), offers: [declined] });
  await press('Counter');
  await press('Send counter-offer');
  expect(moves).toEqual([{ type: 'propose', give: offer.get, get: offer.give }]);
});

const automaticDecline = { type: 'move', turn: 3, move: decline };

test.each([
  [{}, [0, 1, 0, 0, 0], false],
  [{}, [4, 0, 0, 0, 0], true],
  [{ decline: 'none' }, [4, 0, 0, 0, 0], false],
  [{ decline: 'all' }, [0, 1, 0, 0, 0], true],
  [{ keep: ['clay'] }, [0, 1, 0, 0, 0], true],
  [{ keep: ['wool'] }, [0, 1, 0, 0, 0], false],
])('with %j and the hand %j, an offer for Clay is declined: %s', (chosen, hand, isDeclined) => {
  vi.useFakeTimers();
  localStorage.setItem('hexmoot.preferences', JSON.stringify(chosen));
  const { commands } = showMatch({ ...offered([decline]), supplies: hand });
  act(() => vi.advanceTimersByTime(599));
  expect(commands).toEqual([]);
  act(() => vi.advanceTimersByTime(1_001));
  expect(commands).toEqual(isDeclined ? [automaticDecline] : []);
});

test('an offer under the pointer is left to the player', () => {
  vi.useFakeTimers();
  const { commands } = showMatch({ ...offered([decline]), supplies: NOTHING });
  fireEvent.pointerMove(screen.getByRole('region', { name: 'Offer from Bo' }), {
    pointerType: 'mouse',
  });
  act(() => vi.advanceTimersByTime(10_000));
  expect(commands).toEqual([]);
});

test.each([
  [[2, 0, 0, 0, 0], 'Counters', '2 Wood'],
  [[0, 3, 0, 0, 0], 'Asks for more than you hold', '3 Clay'],
])('a counter-offer is read from one’s own side: %j', (get, answer, given) => {
  const replies = [{ seat: 1, answer: { type: 'countered', give: [0, 0, 1, 0, 0], get } }];
  showMatch({ supplies, offers: [{ ...offer, give: [1, 0, 0, 0, 0], replies }] });
  const reply = within(screen.getByRole('list', { name: 'Answers' }));
  reply.getByText(answer);
  const sideOf = (label: string) =>
    within(reply.getByText(label).parentElement).getByRole('img').getAttribute('aria-label');
  expect([sideOf('You give'), sideOf('You get')]).toEqual([given, '1 Wool']);
});
