// @vitest-environment happy-dom
import { cleanup, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { TableContext } from '@/game/table/table';
import { renderInEnglish } from '@/ui/testing/render';
import { balanceOf, ledgersOf } from './ledger';
import { withBoards } from './pastBoards';
import { attacksIn, actionCounts, eventFaceCounts } from './siegeStatistics';
import { SiegeSummary } from './SiegeSummary';
import { Standings } from './Standings';
import { rollCounts, totalYield } from './statistics';
import { MATCHES, SIEGE_MATCHES } from './testing/expansions';
import { pointsByTurn } from './timeline';

afterEach(cleanup);

const sum = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
const step = (move, ...events) => ({ number: 0, seat: 0, move, events });

describe.each(MATCHES)('a real match: $name', ({ board, steps, ruleset, last, blocked, table }) => {
  const rules = {
    board: table.board,
    seats: last.seats.length,
    pieces: ruleset.pieces,
    cardCost: ruleset.card_cost,
    siege: ruleset.siege,
    startingSupplies: [],
  };

  test('the ledgers give the true hands after every turn', () => {
    for (const { number, held } of steps.filter(({ held }) => held)) {
      const balances = ledgersOf(steps.slice(0, number + 1), rules).map(balanceOf);
      expect(balances, `after step ${number}`).toEqual(held);
    }
    expect(ledgersOf(steps, rules).map((ledger) => ledger.blocked)).toEqual(blocked);
  });

  test('the chart has the points that the table saw', () => {
    const lines = pointsByTurn(steps, last.seats, ruleset);
    const seen = steps.flatMap(({ points }) => (points ? [points] : []));
    expect(seen.map((_, turn) => lines.map((line) => line[turn]))).toEqual(seen);
  });

  test('the standings name the source of every point', () => {
    renderInEnglish(
      <TableContext value={table}>
        <Standings />
      </TableContext>,
    );
    const shown = screen.getAllByRole('list', { name: 'Points from' });
    const sums = shown.map((list) =>
      sum([...list.querySelectorAll('b')].map((each) => Number(each.textContent))),
    );
    const playing = last.ranking
      .map((seat) => last.seats[seat])
      .filter(({ standing }) => !standing.forfeited);
    expect(sums).toEqual(playing.map(({ hand }) => hand.total_points));
    expect(screen.queryByText('Developer tools')).toBeNull();
  });

  test('undoing each swap of numbers leads back to the board as dealt', () =>
    expect(withBoards(steps, table.board)[0].board).toEqual(board));
});

test.each(SIEGE_MATCHES)(
  'the statistics of Siege agree with the last view: $name',
  ({ steps, last, table }) => {
    const { seats, horde } = last.siege;
    expect(actionCounts(steps, 'laurels', seats.length)).toEqual(
      seats.map(({ laurels }) => laurels),
    );
    const attacks = attacksIn(steps);
    expect(attacks.flatMap(({ sacked }) => sacked)).toHaveLength(
      sum(actionCounts(steps, 'sacks', seats.length)),
    );
    const faces = eventFaceCounts(steps);
    expect(faces[0].expected).toBe(sum(faces.map(({ rolled }) => rolled)) / 2);

    renderInEnglish(
      <TableContext value={table}>
        <SiegeSummary />
      </TableContext>,
    );
    const rows = within(screen.getByRole('table', { name: 'The Horde’s attacks' })).getAllByRole(
      'rowheader',
    );
    // A Laurel can win the match while its attack is still being settled.
    expect(rows).toHaveLength(horde.attacks + Number(horde.steps_left === 0));
  },
);

test('dice that were set are not counted as rolled', () => {
  const set = step({ type: 'boon', boon: 'set_the_dice' }, { type: 'rolled', dice: [3, 3] });
  expect(sum(rollCounts([set], 'true').map(({ rolled }) => rolled))).toBe(0);
});

test('a pick from the bank is yield, unless a card brought it', () => {
  const pick = () => step({ type: 'gold', supplies: [1, 0, 0, 0, 0] });
  const steps = [step({ type: 'play', card: 'own1' }), pick(), step({ type: 'roll' }), pick()];
  expect(totalYield(steps, 0)).toEqual([1, 0, 0, 0, 0]);
});
