// @vitest-environment happy-dom

import { cleanup, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import type { MatchSummary } from '@/api/protocol';
import { colourOf } from '@/game/setup/positions';
import { renderInEnglish } from '@/ui/testing/render';
import { HistoryRow } from './HistoryRow';

/** The text of the row of the user in the second seat. The odd seats have won. */
function rowOf(names: string[], match: object) {
  const players = names.map((name, seat) => ({
    name,
    user: seat,
    rating_change: names.length === 2 ? 12 : null,
    result: { colour: colourOf(seat), won: seat % 2 === 1, place: 1, points: 6 + seat },
  }));
  const summary = { id: 'a', ended_at: 0, public: true, players, ...match } as MatchSummary;
  renderInEnglish(<HistoryRow match={summary} user={1} />);
  return screen.getByRole('link').textContent.replace(/\s+/g, ' ');
}

afterEach(cleanup);

test('a team’s win names partners apart from rivals, and counts the points together', () => {
  const options = { map: 'mist', modules: ['teams'] };
  expect(rowOf(['Ada', 'Bo', 'Cy', 'Di'], { options, map_module: 'mist' })).toMatch(
    /^Won Mist Teams with Di against Ada Cy .*Team: 16 points/,
  );
});

test('a Duel is named, and so is the rating that it moved', () =>
  expect(rowOf(['Ada', 'Bo'], { options: { map: 'classic', modules: ['duel'] } })).toMatch(
    /^Won Classic Duel against Ada .*Duel rating \+12/,
  ));

test('somebody’s own map shows its scenario', () => {
  const match = { options: { map: 'custom' }, map_title: 'Fjords', map_module: 'gifts' };
  expect(rowOf(['Ada', 'Bo', 'Cy'], match)).toMatch(/^Won Fjords Gifts against Ada Cy/);
});

test('a tournament’s match is not called private, and a server’s fault is owned up to', () => {
  const result = { colour: 'red', left: true, excuse: 'server_fault', points: 3 };
  const players = [{ name: 'Bo', user: 1, rating_change: null, result }];
  const match = { options: { map: 'classic' }, public: false, tournament: {}, players };
  expect(rowOf([], match)).toMatch(/3 points · Tournament · Not counted: the server was at fault/);
});
