// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import type { ContextType } from 'react';
import { expect, test } from 'vitest';
import { pageOf, renderWithServer } from '@/api/testing/fakeServer';
import { SessionContext } from '@/game/room/session';
import { TableResult } from './TableResult';

const players = [
  { name: 'Ada', score: { won: true } },
  { name: 'Bo', score: { absent: true } },
];

test.each([
  ['Ada', /you get this table’s win\. Counted as absent, with no score: Bo\./],
  ['Bo', /Ada gets this table’s win\. You count as absent/],
])('%s reads what the tournament makes of the match', async (name, text) => {
  const asked = renderWithServer(
    <SessionContext value={{ me: { name } } as ContextType<typeof SessionContext>}>
      <TableResult id={{ tournament: 7, round: 2, table: 5 }} />
    </SessionContext>,
    { 'GET /tournaments/7/rounds/2': pageOf({ finished: true, players }) },
  );
  await screen.findByText(text);
  expect(asked.map(({ query }) => query)).toEqual([{ offset: '4', limit: '1' }]);
});
