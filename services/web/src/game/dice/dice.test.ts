import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import type { Dice, DiceRule } from '@/api/protocol';
import { SIEGE_MATCHES } from '@/game/results/testing/expansions';
import { claimOf, noOutcomes, type Claim } from './claim';
import { checkClaim } from './checks';
import { readRecordFile, readRecords } from './recordFile';
import { rollsOf } from './rolls';
import { commitmentOf } from './streams';

// The same values as in crates/rules/src/tests/chance.rs.
const SECRET = '01'.repeat(32);
const GOLDEN: Dice[] = [
  [6, 6],
  [1, 3],
  [2, 3],
  [6, 2],
  [2, 6],
  [3, 1],
];

function rolls(count: number, rule: DiceRule = 'true', nonces = ['b', 'a']) {
  const all = rollsOf({ secret: SECRET, nonces }, rule);
  return Array.from({ length: count }, () => all.next().value);
}

const proof = { commitment: commitmentOf(SECRET), secret: SECRET, nonces: ['b', 'a'] };
const claim: Claim = {
  ...proof,
  rule: 'true',
  deck: [],
  mistPool: { terrains: [], numbers: [] },
  outcomes: { ...noOutcomes(), rolls: GOLDEN.map((value, step) => ({ step, value })) },
};
const seen = { sitting: 'ABCDEF/1', commitment: proof.commitment, nonce: 'a' };

/** Without the seats, which these claims do not tell. */
function findings(...given: Parameters<typeof checkClaim>) {
  const { secret, kinds, witnessed } = checkClaim(...given);
  return [secret, ...kinds.slice(1), ...witnessed];
}

const results = (...given: Parameters<typeof checkClaim>) =>
  findings(...given).map(({ result }) => result);

describe('rolls', () => {
  test('an old proof keeps its outcomes', () => {
    expect(rolls(6)).toEqual(GOLDEN);
  });

  test('every nonce changes the dice, and their order does not', () => {
    expect(rolls(6, 'true', ['a', 'b'])).toEqual(GOLDEN);
    expect(rolls(6, 'true', ['a', 'c'])).not.toEqual(GOLDEN);
    expect(rolls(6, 'true', ['ab'])).not.toEqual(GOLDEN);
  });

  test('with no 7s, a 7 is rolled again', () => {
    const others = rolls(300).filter(([one, other]) => one + other !== 7);
    expect(rolls(others.length, 'no_sevens')).toEqual(others);
  });

  test('balanced dice give each pair once in 36', () => {
    const pairs = rolls(108, 'balanced').map(String);
    for (const from of [0, 36, 72]) expect(new Set(pairs.slice(from, from + 36)).size).toBe(36);
    expect(pairs.slice(0, 36)).toEqual([...new Set(rolls(1000).map(String))]);
  });
});

describe('the checks of a claim', () => {
  test('an honest match holds, as far as the browser knows it', () => {
    expect(results(claim, seen)).toEqual(['holds', 'holds', 'holds', 'holds']);
    expect(results(claim)).toEqual(['holds', 'holds', 'unknown', 'unknown']);
  });

  test('one changed die is found', () => {
    const rolls = claim.outcomes.rolls.with(2, { step: 40, value: [2, 4] });
    expect(findings({ ...claim, outcomes: { ...claim.outcomes, rolls } })[1]).toEqual({
      label: 'Rolls',
      count: { agreeing: 5, total: 6 },
      result: 'fails',
      text: 'Move 41 shows 2 and 4, but the secret gives 2 and 3.',
    });
  });

  test('so are another secret, a swapped commitment and a dropped nonce', () => {
    expect(results({ ...claim, secret: '02'.repeat(32) })[0]).toBe('fails');
    expect(results({ ...claim, secret: 'no hex' })).toEqual(['fails']);
    expect(results(claim, { ...seen, commitment: SECRET })[2]).toBe('fails');
    expect(results(claim, { ...seen, nonce: 'c', seated: true })[3]).toBe('fails');
  });

  test('the nonce of somebody who left the lobby is not missed', () => {
    expect(results(claim, { ...seen, nonce: 'c' })[3]).toBe('unknown');
  });
});

describe('Siege', () => {
  // The first rolls of a record from the arena, with balanced dice and a Set the Dice among them.
  const text = gunzipSync(
    readFileSync(new URL('testing/siege.json.gz', import.meta.url)),
  ).toString();
  const set = JSON.parse(text).steps.findIndex(({ move }) => move.boon === 'set_the_dice');
  function readWith(step: number, change: object) {
    const record = JSON.parse(text);
    Object.assign(record.steps[step].move, change);
    return readRecords(JSON.stringify(record))[0];
  }

  test.each(SIEGE_MATCHES)('all three dice of a real match hold: $name', ({ dice, ...match }) =>
    expect(results(claimOf({ ...match, options: { dice } })).slice(0, 3)).toEqual([
      'holds',
      'holds',
      'holds',
    ]),
  );

  test('Set the Dice rolls the event die, and uses up no number dice', () => {
    const [{ claim }] = readRecords(text);
    expect(claim.outcomes.eventDie).toHaveLength(claim.outcomes.rolls.length + 1);
    expect(results(claim).slice(0, 3)).toEqual(['holds', 'holds', 'holds']);
  });

  test('a changed event die is found', () =>
    expect(findings(readWith(set, { event: ' Horde' }).claim)[2]).toMatchObject({
      result: 'fails',
      text: `Move ${set + 1} shows Horde, but the secret gives Arms.`,
    }));

  test('so is a missing one', () =>
    expect(readWith(2, { event: undefined }).problem).toBe(
      'In move 3, what chance decided is missing or cannot be read.',
    ));
});

describe('record files', () => {
  const steps = GOLDEN.map((dice) => ({ seat: 0, move: { type: 'roll', dice } }));
  const record = { id: 'a "}" \\', steps, proof };
  const read = { id: record.id, claim };

  test('a byte order mark, CRLF, blank lines and formatting make no difference', () => {
    const spread = JSON.stringify(record, null, 2).replaceAll('\n', '\r\n');
    const text = `\uFEFF${spread}\r\n\r\n${JSON.stringify(record)}\r\n`;
    expect(readRecords(text)).toEqual([read, read]);
  });

  test('nor does gzip', async () => {
    expect(await readRecordFile(new Blob([gzipSync(JSON.stringify(record))]))).toEqual([read]);
  });

  test('nor does UTF-16', async () => {
    const little = Buffer.from(`\uFEFF${JSON.stringify(record)}`, 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16(), gzipSync(little)]) {
      expect(await readRecordFile(new Blob([bytes]))).toEqual([read]);
    }
  });

  test('nor do comments, a Markdown fence and trailing commas', () => {
    const id = 'a // b /* # `c` ,]';
    const spread = JSON.stringify({ ...record, id }, null, 2).replaceAll('}\n', '}, // "{\n');
    const text = `# Mine\n\`\`\`json\n/* } */${spread},\n\`\`\`\n`;
    expect(readRecords(text.repeat(2))).toEqual([0, 1].map(() => ({ id, claim })));
  });

  test('nor do letter case and spaces, but in a nonce', () => {
    const shouted = {
      Steps: GOLDEN.map((dice) => ({ MOVE: { ' type': ' ROLL ', Dice: dice } })),
      Options: { dice: 'True ' },
      Proof: { commitment: ` ${proof.commitment.toUpperCase()}`, secret: SECRET, nonces: [' B'] },
    };
    expect(readRecords(JSON.stringify(shouted))).toEqual([{ claim: { ...claim, nonces: [' B'] } }]);
  });

  test.each([
    ['', /empty/],
    ['{"steps": [', /JSON is cut off/],
    ["// Mine\n{\n'steps': []}", /On line 3, JSON needs double quotes/],
    ['{“steps”: []}', /not curly ones/],
    ['{"steps": None}', /a word with no double quotes/],
    ['{"steps": [1e3 2]}', /A comma/],
    [JSON.stringify([record]), /not a JSON array/],
    ['null', /no steps/],
    [JSON.stringify({ steps }), /no proof/],
    [JSON.stringify({ steps, proof: { ...proof, secret: '01' } }), /64 hex/],
    [JSON.stringify({ steps, proof: { ...proof, nonces: [1] } }), /nonces/],
    [JSON.stringify({ ...record, options: { dice: 'loaded' } }), /kind of dice/],
    [JSON.stringify({ proof, steps: [{ move: { type: 'roll' } }] }), /In move 1/],
  ])('a bad file is told why: %#', (text, why) => {
    expect(readRecords(text)).toMatchObject([{ problem: expect.stringMatching(why) }]);
  });

  test('a file that is not text is one problem, whatever its bytes', async () => {
    const zip = new Blob(['PK\x03\x04\x14\0{a}\0{b}']);
    expect(await readRecordFile(zip)).toEqual([
      { problem: 'That file is not text in UTF-8, or in UTF-16 with a byte order mark.' },
    ]);
  });

  test('a roll with a misspelt type is refused, and not passed over', () => {
    const misspelt = { steps: [...steps, { move: { type: 'rol', dice: [6, 6] } }], proof };
    expect(readRecords(JSON.stringify(misspelt))).toEqual([
      { problem: 'In move 7, what chance decided is missing or cannot be read.' },
    ]);
  });
});
