// @vitest-environment happy-dom
import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import type { MatchReview } from '@/api/protocol';
import { keepMatchToken } from '@/api/storage/matchTokens';
import { refused, type Answers } from '@/api/testing/fakeServer';
import { playhead, press, showReplay } from '../testing/replayPage';
import { asChances, chancesByTurn } from './chances';
import { offerText } from './sentences';

const [ASK, FETCH] = ['POST /matches/m1/review', 'GET /matches/m1/review'];

const review: MatchReview = {
  chances: [
    { moves: 0, turn: 0, seats: [500, 500] },
    { moves: 8, turn: 0, seats: [450, 550] },
    { moves: 12, turn: 1, seats: [700, 300] },
    { moves: 30, turn: 3, seats: [1000, 0] },
  ],
  turning_points: [{ turn: 1, number: 8, seat: 0, before: 450, after: 700, cause: 'dice' }],
  seats: [
    { luck: { dice: 330, steals: -20, draws: 0 }, decisions: 12, given_away: 0, costly: [] },
    {
      luck: { dice: -150, steals: 20, draws: 0 },
      decisions: 9,
      given_away: 140,
      costly: [
        {
          number: 10,
          turn: 1,
          played: { type: 'end_turn' },
          better: [
            { type: 'bank_trade', give: 'wood', count: 4, get: 'stone' },
            { type: 'buy_card' },
          ],
          chance_played: 300,
          chance_better: 380,
          reason: { type: 'hand_limit' },
        },
        {
          number: 20,
          turn: 3,
          played: { type: 'buy_card' },
          better: [{ type: 'end_turn' }],
          chance_played: 100,
          chance_better: 160,
          reason: { type: 'rival', seat: 0 },
        },
      ],
    },
  ],
};
const done = { state: 'done', review };

const panel = () => screen.getByRole('region', { name: 'Review' });
const said = (text: string | RegExp) => within(panel()).findByText(text);

test('one click asks for it once, and follows it through the queue', async () => {
  const answers: Answers = {
    [ASK]: { state: 'queued', ahead: 2 },
    [FETCH]: { state: 'queued', ahead: 2 },
  };
  const asked = await showReplay(answers);
  const asks = () => asked.filter(({ route }) => route === ASK).length;
  expect(asks()).toBe(0);
  await press('Review the match');
  await said('Waiting in line, behind 2 other reviews.');
  answers[FETCH] = { state: 'working', percent: 40 };
  await said('40%');
  answers[FETCH] = done;
  await said('Chance of winning');

  await press('Close the review');
  const before = asked.length;
  await press('Review the match');
  within(panel()).getByText('Chance of winning');
  expect([asks(), asked.length]).toEqual([1, before]);
});

test('a request that the server has forgotten is made again', async () => {
  const answers: Answers = { [ASK]: { state: 'queued', ahead: 0 } };
  await showReplay(answers, { query: '?review=chances' });
  await said('This review is next in line.');
  answers[ASK] = done;
  expect(await said('Chance of winning')).toBeTruthy();
});

test.each([
  [refused('overloaded', 503), /^Too many matches are waiting/],
  [new Response('Bad gateway', { status: 502 }), /^The server cannot be reached/],
  [refused('not_found', 404), /^This server cannot review/],
])('a failure is explained, and can be tried again: %#', async (answer, text) => {
  const answers: Answers = { [ASK]: answer };
  await showReplay(answers, { query: '?review=chances' });
  await said(text);
  answers[ASK] = done;
  await press('Try again');
  expect(await said('Chance of winning')).toBeTruthy();
});

test('a match that cannot be reviewed is not offered another try', async () => {
  await showReplay({ [ASK]: refused('unreviewable', 409) }, { query: '?review=chances' });
  await said('This match cannot be reviewed.');
  expect(within(panel()).queryByRole('button', { name: 'Try again' })).toBeNull();
});

test('a turning point leads to its move, and the chart follows', async () => {
  await showReplay({ [ASK]: done }, { query: '?review=chances' });
  await press(/The dice raised Ada’s chance from 45% to 70%\.$/);
  expect(playhead()).toBe(9);
  const chart = screen.getByRole('slider', { name: 'Chance of winning: turn' });
  expect(chart.getAttribute('aria-valuetext')).toBe('Turn 1: Ada 70%, Bo 30%');
});

test('partners share a line and a turning point', async () => {
  const chances = [{ moves: 0, turn: 0, seats: [400, 600, 400, 600, 400, 600, 400, 600] }];
  await showReplay(
    { [ASK]: { state: 'done', review: { ...review, chances } } },
    { query: '?review=chances', match: 'teams8' },
  );
  await said(/The dice raised Team 1’s chance/);
  const chart = screen.getByRole('slider', { name: 'Chance of winning: turn' });
  expect(chart.getAttribute('aria-valuetext')).toBe('Setup: Team 1 40%, Team 2 60%');
});

test('luck is told apart from play', async () => {
  await showReplay({ [ASK]: done }, { query: '?review=luck' });
  const list = await screen.findByRole('list', { name: 'Luck and play' });
  expect([...list.children].map((seat) => seat.textContent)).toEqual([
    'Ada Very luckyLuck+31% Dice +33% · Steals −2% · Draws 0%Play0% In 12 decisions',
    'Bo UnluckyLuck−13% Dice −15% · Steals +2% · Draws 0%Play−14% In 9 decisions',
  ]);
});

test('the person’s costly decisions are stepped through, as that seat saw them', async () => {
  await showReplay({ [ASK]: done }, { query: '?review=chances' });
  await press('Decisions', 'tab');
  expect(playhead()).toBe(10);
  screen.getByRole('button', { name: 'As Bo saw it', pressed: true });
  for (const text of [
    '1 of 2 · Turn 1',
    'End the turn.',
    '30% to win',
    'Give the bank 4 Wood for 1 Stone. Buy a Development Card.',
    '38% to win',
    'The better move leaves few enough cards to lose none to a 7.',
  ])
    await said(text);

  await press('Next costly decision');
  await said('The better move holds Ada back more, or helps them less.');
  await waitFor(() => expect(location.search).toBe('?move=20&seat=2&review=decisions'));
  await press('Next move');
  await said(/^The replay has moved on/);
  await press('Previous costly decision');
  expect(playhead()).toBe(20);

  await press('Ada’s decisions');
  await said('Ada made 12 decisions, and none was costly.');
});

test('a guest’s own seat comes first', async () => {
  keepMatchToken('m1', 'token', 0);
  await showReplay({ [ASK]: done }, { query: '?review=decisions' });
  expect(await said(/^Ada made 12 decisions/)).toBeTruthy();
  localStorage.clear();
});

test('each turn has the last chance that is known by its end', () =>
  expect(chancesByTurn(review.chances)[0]).toEqual([450, 700, 700, 1000]));

test('two chances never look the same', () => {
  expect(asChances(241, 312)).toEqual(['24%', '31%']);
  expect(asChances(236, 244)).toEqual(['23.6%', '24.4%']);
});

test.each([
  [{ type: 'accept', offer: 7 }, 'Ada would give 2 Wood for 1 Stone.'],
  [{ type: 'close_deal', offer: 7, with: 1 }, 'Bo would give 1 Stone for 2 Wood.'],
  [{ type: 'close_deal', offer: 7, with: 2 }, 'Cy would give 1 Clay for 3 Wood.'],
  [{ type: 'buy_card' }, undefined],
])('a decision about an offer comes with its terms: %j', (move, text) => {
  const replies = [
    { seat: 1, answer: { type: 'accepted' } },
    { seat: 2, answer: { type: 'countered', give: [0, 1, 0, 0, 0], get: [3, 0, 0, 0, 0] } },
  ];
  const offers = [{ id: 7, give: [2, 0, 0, 0, 0], get: [0, 0, 0, 0, 1], replies }];
  const decision = { played: { type: 'end_turn' }, better: [move] };
  expect(offerText(decision, { offers, active: 0 }, (seat) => ['Ada', 'Bo', 'Cy'][seat])).toBe(
    text,
  );
});
