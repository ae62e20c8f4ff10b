// @vitest-environment happy-dom

import { screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import type { Place } from '@/api/protocol';
import { hasPlace, keepPlace } from '@/api/storage/places';
import { refused, renderWithServer, type Answers } from '@/api/testing/fakeServer';
import { OwnRooms } from './OwnRooms';

/** A guest's list, with what the server says of each of their places. */
function showFor(places: Record<string, Partial<Place> | Response>) {
  const answers: Answers = { 'GET /limits': { aside_ms: 1 } };
  for (const [code, place] of Object.entries(places)) {
    keepPlace({ code, token: `token of ${code}` });
    answers[`GET /rooms/${code}/place`] =
      place instanceof Response
        ? place
        : { code, name: code, stage: 'playing', player_names: [], ...place };
  }
  renderWithServer(<OwnRooms />, answers);
  return screen.findAllByRole('listitem');
}

afterEach(() => localStorage.clear());

test('a guest sees what is going on, then what is put aside, and nothing that is over', async () => {
  const rows = await showFor({
    LIVE: { awaited: true },
    ASIDE: { turn: 12, aside_until: new Date(2027, 1, 9).getTime() },
    OVER: { stage: 'post_game' },
  });
  expect(rows.map((row) => row.textContent)).toEqual([
    expect.stringMatching(/^Your move LIVE/),
    expect.stringMatching(/^Put aside ASIDETurn 12 · Kept until .*Feb/),
  ]);
});

test('a place is forgotten once it is gone, but not while it is out of reach', async () => {
  await showFor({ LIVE: {}, GONE: refused('unknown_room'), AWAY: refused('unavailable') });
  expect(['LIVE', 'GONE', 'AWAY'].filter(hasPlace)).toEqual(['LIVE', 'AWAY']);
});
