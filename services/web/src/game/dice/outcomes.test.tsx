// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cleanup, screen, within } from '@testing-library/react';
import { afterEach, describe, expect, test } from 'vitest';
import { matchNamed, SCENARIO_MATCHES } from '@/game/results/testing/scenarios';
import { renderInEnglish } from '@/ui/testing/render';
import { checkClaim } from './checks';
import { claimOf } from './claim';
import { DiceCheck } from './DiceCheck';
import { boonDeckOf, deckOf } from './piles';
import { readRecord } from './recordClaim';
import { seatingOf, withSecrets } from './roomClaim';

afterEach(cleanup);

const resultsOf = (claim) =>
  Object.fromEntries(checkClaim(claim).kinds.map(({ label, result }) => [label, result]));
const failuresOf = (claim) =>
  checkClaim(claim).kinds.flatMap(({ label, result }) => (result === 'fails' ? label : []));

const roomClaim = ({ room, board, last, steps }) =>
  claimOf({
    proof: room.proof,
    options: room.settings.options,
    board,
    seats: last.seats.length,
    steps,
    seating: seatingOf(room),
  });

describe('a room', () => {
  test.each(SCENARIO_MATCHES)('all chance of a real match holds: $name', (match) =>
    expect(checkClaim(roomClaim(match)).verdict).toBe('holds'),
  );

  test.each(SCENARIO_MATCHES)('the piles are those of the rules: $name', (match) => {
    const { cards, siege } = match.ruleset;
    const expand = (rules, field) => rules.flatMap((rule) => Array(rule.count).fill(rule[field]));
    if (siege)
      expect(['lore', 'barter', 'arms'].flatMap(boonDeckOf)).toEqual(expand(siege.boons, 'boon'));
    else expect(roomClaim(match).deck).toEqual(expand(cards, 'card'));
  });

  const mist = matchNamed('mist');

  test('what was hidden is not passed, until the end has opened it', () => {
    expect(resultsOf(roomClaim({ ...mist, steps: mist.seenLive }))).toEqual({
      Seats: 'holds',
      Rolls: 'holds',
      Steals: 'unknown',
      'Development Cards': 'unknown',
      Mist: 'holds',
    });
    const steps = withSecrets(mist.seenLive, mist.steps);
    expect(checkClaim(roomClaim({ ...mist, steps })).verdict).toBe('holds');
  });

  test('an honest history cannot cover up a false roll that the player saw', () => {
    const seen = structuredClone(mist.seenLive);
    const roll = seen.flatMap(({ events }) => events).find(({ type }) => type === 'rolled');
    roll.dice[0] = (roll.dice[0] % 6) + 1;
    expect(failuresOf(roomClaim({ ...mist, steps: withSecrets(seen, mist.steps) }))).toEqual([
      'Rolls',
    ]);
  });

  test('a false founding roll is found', () => {
    const room = structuredClone(mist.room);
    room.founding_rolls[0][0][0] = (room.founding_rolls[0][0][0] % 6) + 1;
    expect(failuresOf(roomClaim({ ...mist, room }))).toEqual(['Seats']);
  });

  test('so are partners who have changed places', () => {
    const teams = matchNamed('teams8');
    const players = teams.room.players.map(({ seat }) => ({ seat: { 1: 3, 3: 1 }[seat] ?? seat }));
    expect(failuresOf(roomClaim({ ...teams, room: { ...teams.room, players } }))).toEqual([
      'Seats',
    ]);
  });
});

const recordIn = (file: string) => (name: string) =>
  gunzipSync(readFileSync(join(import.meta.dirname, 'testing', file)))
    .toString()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find(({ id }) => id === name);

describe('a record', () => {
  // Of the same matches, as the server gave them.
  const recordNamed = recordIn('records.jsonl.gz');
  const lastWith = ({ steps }, field: string) => steps.findLast(({ move }) => move[field]).move;
  const other = (now, one, another) => (now === one ? another : one);

  function changed(name: string, change: (record) => unknown) {
    const record = recordNamed(name);
    change(record);
    return readRecord(record);
  }

  test.each(['mist_siege', 'gifts', 'sea_forts', 'duel'])('says what its room said: %s', (name) =>
    expect(checkClaim(readRecord(recordNamed(name)).claim)).toEqual(
      checkClaim(roomClaim(matchNamed(name))),
    ),
  );

  const forging = (field: string, one, another) => (record) => {
    const move = lastWith(record, field);
    move[field] = other(move[field], one, another);
  };

  test.each([
    ['Seats', 'duel', ({ proof }) => proof.seating.joined.reverse()],
    ['Seats', 'sea_forts', ({ proof }) => proof.seating.joined.fill(0)],
    ['Rolls', 'duel', (record) => (lastWith(record, 'dice').dice = [7, 7])],
    ['Rolls', 'duel', ({ options }) => (options.modules = [])],
    ['The event die', 'mist_siege', forging('event', 'horde', 'lore')],
    ['Steals', 'gifts', forging('stolen', 'wood', 'clay')],
    [
      'Steals',
      'sea_forts',
      (record) => (record.steps.find(({ move }) => move.dice && move.stolen).move.stolen = 'ink'),
    ],
    ['Development Cards', 'gifts', ({ options }) => (options.deck = [0, 0, 0, 0, 25])],
    [
      'Development Cards',
      'gifts',
      (record) => {
        const { move } = record.steps.find(({ move }) => move.card);
        move.card = record.deck[0] = other(move.card, 'knight', 'monopoly');
      },
    ],
    [
      'Boons',
      'mist_siege',
      (record) => lastWith(record, 'drawn').drawn.unshift('lore_point', 'lore_point'),
    ],
    ['Mist', 'mist_siege', (record) => (lastWith(record, 'revealed').revealed[0].number = 7)],
    ['Mist', 'mist_siege', ({ board }) => (board.scenario.terrain = { sea: 12 })],
    ['Battles', 'sea_forts', forging('die', 1, 2)],
  ])('a forgery is found under %s alone: %#', (label, name, change) =>
    expect(failuresOf(changed(name, change).claim)).toEqual([label]),
  );

  test.each([
    ['sea_forts', (record) => delete lastWith(record, 'die').die, /missing or cannot be read/],
    ['gifts', (record) => delete lastWith(record, 'stolen').stolen, /missing or cannot be read/],
    ['gifts', (record) => (lastWith(record, 'stolen').stolen_from = [[1e9]]), /cannot be read/],
    ['gifts', ({ deck }) => deck.fill('monopoly'), /not the deck’s next/],
    ['gifts', ({ options }) => (options.deck = [1e9]), /choice of deck/],
    ['gifts', ({ proof }) => proof.seating.joined.pop(), /a number for each seat/],
    ['mist_siege', ({ board }) => (board.scenario.terrain.sea = -1), /pool of mist/],
  ])('what cannot be read is refused: %#', (name, change, why) =>
    expect(changed(name, change).problem).toMatch(why),
  );

  test('an old one, with no hands and no seating, is shown as checked only in part', () => {
    const { claim } = changed('gifts', ({ proof, steps }) => {
      delete proof.seating;
      for (const { move } of steps) delete move.stolen_from;
    });
    renderInEnglish(<DiceCheck claim={claim} reference={{}} />);
    expect(screen.getByRole('status').textContent).toBe(
      'No fault found, but not all could be checked',
    );
    const rows = within(screen.getByRole('list', { name: 'Outcomes' })).getAllByRole('listitem');
    expect(rows.map((row) => row.textContent)).toEqual([
      expect.stringMatching(/^Seats +Not checked/),
      expect.stringMatching(/^Rolls (\d+) of \1 /),
      expect.stringMatching(/^Steals 0 of \d+ Not checked/),
      expect.stringMatching(/^Development Cards (\d+) of \1 .* a deck of 25/),
    ]);
  });
});

describe('the record of a match that was played on', () => {
  const recordNamed = recordIn('playedOn.jsonl.gz');
  const claimNamed = (name: string) => readRecord(recordNamed(name)).claim;

  test.each([
    ['balanced', ['Rolls', 'Steals', 'Development Cards']],
    ['mist_siege', ['Rolls', 'The event die', 'Boons', 'Mist']],
  ])('holds with the piles that the kept moves left: %s', (name, kinds) =>
    expect(resultsOf(claimNamed(name))).toEqual(
      Object.fromEntries(kinds.map((kind) => [kind, 'holds'])),
    ),
  );

  test('is said to be checked only from there', () => {
    renderInEnglish(<DiceCheck claim={claimNamed('balanced')} reference={{}} />);
    expect(screen.getByRole('status').textContent).toBe(
      'The dice and draws check out after move 157',
    );
    screen.getByText(/are taken as given and not checked\.$/);
  });

  test('a false roll after the kept moves is found', () => {
    const claim = claimNamed('balanced');
    claim.outcomes.rolls.find(({ step }) => step >= claim.from).value = [7, 7];
    expect(failuresOf(claim)).toEqual(['Rolls']);
  });

  test('no draw is judged while one of the kept ones is hidden', () => {
    const claim = claimNamed('balanced');
    claim.outcomes.cards[0].value = null;
    expect(resultsOf(claim)['Development Cards']).toBe('unknown');
  });

  test('it may be played on from any of its moves', () => {
    const record = recordNamed('mist_siege');
    record.proof.from = record.steps.length;
    expect(readRecord(record).claim.from).toBe(411);
  });

  test.each([-1, 1.5, 'soon', 100_000])('a `from` of %j is refused', (from) => {
    const record = recordNamed('balanced');
    record.proof.from = from;
    expect(readRecord(record).problem).toMatch(/^The proof’s “from”/);
  });
});

test('a host’s own cards follow the standard ones', () => {
  const own_deck = { standard: [1, 0, 0, 0, 1], cards: [{ count: 0 }, { count: 2 }] };
  expect(deckOf({ own_deck }, 3)).toEqual(['knight', 'victory_point', 'own2', 'own2']);
  expect(deckOf({ own_deck }, 3, 'sea_forts')).toEqual(['knight', 'own2', 'own2']);
});
