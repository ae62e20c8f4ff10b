// @vitest-environment happy-dom
import { cleanup, fireEvent, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { TableContext } from '@/game/table/table';
import { renderInEnglish } from '@/ui/testing/render';
import { endingText, finishOf } from './endings';
import { balanceOf, ledgersOf } from './ledger';
import { Ledgers } from './Ledgers';
import { withBoards } from './pastBoards';
import { PointsChart } from './PointsChart';
import { ScenarioSummary } from './ScenarioSummary';
import { Standings } from './Standings';
import { bankGainsIn } from './steps';
import { matchNamed, SCENARIO_MATCHES } from './testing/scenarios';
import { pointsByTurn } from './timeline';

afterEach(cleanup);

const sum = (counts: number[]) => counts.reduce((a, b) => a + b, 0);
const show = (table, part) => renderInEnglish(<TableContext value={table}>{part}</TableContext>);
const rowOf = (label: string) =>
  within(screen.getByRole('rowheader', { name: label }).parentElement)
    .getAllByRole('cell')
    .map((cell) => Number(cell.textContent));

describe.each(SCENARIO_MATCHES)('a real match: $name', ({ board, steps, ruleset, last, table }) => {
  const turns = steps.filter(({ held }) => held);

  test('the ledgers give the true hands as turns begin', () => {
    const rules = {
      board: table.board,
      seats: last.seats.length,
      pieces: ruleset.pieces,
      cardCost: ruleset.card_cost,
      siege: ruleset.siege,
      works: ruleset.scenario?.works,
      startingSupplies: [],
    };
    for (const { number, held } of turns.filter((_, turn) => turn % 10 === 0 || !turns[turn + 1]))
      expect(ledgersOf(steps.slice(0, number + 1), rules).map(balanceOf)).toEqual(held);
  });

  test('the chart has the points that the table saw', () => {
    const lines = pointsByTurn(steps, last.seats, ruleset);
    const charted = turns.map((_, turn) => lines.map((line) => line[turn]));
    expect(charted).toEqual(turns.map(({ points }) => points));
  });

  test('the standings name the source of every point', () => {
    show(table, <Standings />);
    expect(screen.getAllByRole('list', { name: 'Points from' })).toHaveLength(last.seats.length);
    expect(screen.queryByText('Developer tools')).toBeNull();
  });

  test('going back leads to the board as dealt', () =>
    expect(withBoards(steps, table.board)[0].board).toEqual(board));
});

test.each([
  ['mist', 'Won on points,'],
  ['weavers', 'Won by leading when the cloth ran out,'],
  ['great_works', 'Won on points and with the most stages,'],
  ['sea_forts', 'Won on points and with the Fort taken,'],
  ['teams8', 'Won on points as a team,'],
])('the ending of %s is told', (name, text) => {
  const { last, ruleset } = matchNamed(name);
  expect(endingText(finishOf(last, ruleset), last.turn)).toContain(text);
});

test('so is that of a finished Work', () => {
  const { last, ruleset } = structuredClone(matchNamed('great_works'));
  last.scenario.seats[last.outcome.winner].stages = 4;
  expect(endingText(finishOf(last, ruleset), 1)).toBe('Won by finishing a Work, after 1 turn');
});

test('the bolts that are counted are those that are held', () => {
  const { table, last } = matchNamed('weavers');
  show(table, <ScenarioSummary />);
  const [got, stolen, lost] = [
    'Bolts from villages',
    'Bolts stolen',
    'Bolts lost to the Pirate',
  ].map(rowOf);
  expect(got.map((count, seat) => count + stolen[seat] - lost[seat])).toEqual(
    last.scenario.seats.map(({ bolts }) => bolts),
  );
});

test('each hex of land in the mist pays its finder one supply', () => {
  const { table } = matchNamed('mist');
  show(table, [<ScenarioSummary key="a" />, <Ledgers key="b" startingSupplies={[]} />]);
  expect(sum(rowOf('Land found'))).toBeGreaterThan(0);
  expect(rowOf('Found in the mist')).toEqual(rowOf('Land found'));
});

test('Sea Forts has the fleet in its ledgers, and no Warden', () => {
  const { table } = matchNamed('sea_forts');
  show(table, [<ScenarioSummary key="a" />, <Ledgers key="b" startingSupplies={[]} />]);
  expect(sum(rowOf('Plundered by the fleet'))).toBeGreaterThan(0);
  expect(rowOf('For beating off the fleet')).toEqual(rowOf('Fleet beaten off'));
  expect(screen.queryByText('Blocked by the Warden')).toBeNull();
});

test('a pick for the fleet comes before one for gold', () => {
  const pick = () => ({ seat: 0, move: { type: 'gold' }, events: [] });
  const repelled = { type: 'scenario', kind: 'fleet_repelled', seat: 0 };
  const steps = [{ seat: 1, move: { type: 'roll' }, events: [repelled] }, pick(), pick()];
  const bankGains = bankGainsIn(steps);
  expect(steps.map((step) => bankGains.get(step))).toEqual([undefined, 'fleet', undefined]);
});

describe('teams', () => {
  const { table, last, steps, ruleset } = matchNamed('teams8');
  const totals = [0, 1].map((team) =>
    sum(last.seats.filter((_, seat) => seat % 2 === team).map(({ hand }) => hand.total_points)),
  );

  test('stand together, the winners first, with their sum', () => {
    show(table, <Standings />);
    const [first, second] = screen.getByRole('list', { name: 'Standings' }).children;
    const won = last.outcome.winner % 2;
    expect(first.textContent).toContain(`Team ${won + 1} ${totals[won]} points`);
    expect(second.textContent).toContain(`Team ${2 - won} ${totals[1 - won]} points`);
    expect(within(first).getAllByRole('list', { name: 'Points from' })).toHaveLength(4);
  });

  test('have a line each, until each player’s is asked for', () => {
    show(table, <PointsChart title="Points" lines={pointsByTurn(steps, last.seats, ruleset)} />);
    const readOut = () => screen.getByRole('slider').getAttribute('aria-valuetext');
    expect(readOut()).toContain(`Team 1 ${totals[0]}, Team 2 ${totals[1]}`);
    fireEvent.click(screen.getByRole('button', { name: 'Show each player' }));
    expect(readOut()).toContain(`Ada ${last.seats[0].hand.total_points}, Bo`);
  });
});
