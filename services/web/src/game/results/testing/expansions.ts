// Matches of Siege and of own decks on a real server, as the first seat saw them. What a test compares
// with comes from the views, not from the steps: `held` (each hand's size) at the end of a turn, `points`
// as one begins, `blocked`, and the `last` view.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { boardInPlay } from '@/game/table/boardInPlay';
import { seatedPlayersOf } from '@/game/table/table';
import { COLOUR_NAMES, keysOf } from '@/game/words/words';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gil', 'Hal'];
const COLOURS = keysOf(COLOUR_NAMES);
const players = NAMES.map((name, seat) => ({ name, seat, colour: COLOURS[seat] }));

export const matchesIn = (file: string) =>
  JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, file))).toString()).map((match) => ({
    ...match,
    table: {
      board: boardInPlay(match.board, match.last),
      match: match.last,
      steps: match.steps,
      rules: match.ruleset,
      seatedPlayers: seatedPlayersOf(players, match.last),
    },
  }));

export const MATCHES = matchesIn('expansions.json.gz');

export const SIEGE_MATCHES = MATCHES.filter(({ ruleset }) => ruleset.siege);
