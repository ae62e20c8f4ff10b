// @vitest-environment happy-dom
import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { matchNamed, SCENARIO_MATCHES } from '@/game/results/testing/scenarios';
import { TableContext } from '@/game/table/table';
import { renderInEnglish } from '@/ui/testing/render';
import { SeatCards } from './SeatCards';

afterEach(cleanup);

test.each([
  [true, ['Team 1', 'Team 2']],
  [false, []],
])('the seats of a replay show their teams (teams: %s)', (hasTeams, shown) => {
  const { table } = SCENARIO_MATCHES.find(({ ruleset }) => Boolean(ruleset.teams) === hasTeams);
  renderInEnglish(
    <TableContext value={{ ...table, mine: undefined }}>
      <SeatCards />
    </TableContext>,
  );
  const badges = screen.queryAllByTitle(/^Team \d$/).map((badge) => badge.title);
  expect([...new Set(badges)]).toEqual(shown);
});

test.each([
  ['dunes', true],
  ['duel', false],
])('the seats of a replay show island points where there are any: %s', (name, hasIslands) => {
  const { table } = matchNamed(name);
  renderInEnglish(
    <TableContext value={{ ...table, mine: undefined }}>
      <SeatCards />
    </TableContext>,
  );
  expect(screen.queryAllByTitle(/^\d+ island points?$/)).toHaveLength(
    hasIslands ? table.seatedPlayers.length : 0,
  );
});
