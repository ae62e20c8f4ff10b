// Reads the dice out of a file in the format of docs/records.md.
import type { Dice, DiceRule } from '../protocol';
import type { Claim, ShownRoll } from './claim';
import { isDigest } from './findings';

const BYTES_MAX = 64 * 1024 * 1024;
const RULES: DiceRule[] = ['true', 'balanced', 'no_sevens'];

export type ReadRecord = { id?: string } & ({ claim: Claim } | { problem: string });

const fieldsOf = (value: unknown) =>
  (typeof value === 'object' && value !== null ? value : {}) as Record<string, unknown>;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isDice = (value: unknown): value is Dice =>
  isList(value) && value.length === 2 && value.every((face) => typeof face === 'number');

function readRecord(record: unknown): ReadRecord {
  const { id: given, steps, proof, options } = fieldsOf(record);
  const id = typeof given === 'string' ? given : undefined;
  const refuse = (problem: string) => ({ id, problem });
  if (!isList(steps)) return refuse('This is not a match record: it has no steps.');
  if (!proof) return refuse('This record has no proof, so its dice cannot be checked.');
  const { commitment, secret, nonces } = fieldsOf(proof);
  if (!isDigest(commitment) || !isDigest(secret)) {
    return refuse('The proof needs a commitment and a secret, each of 64 hex digits.');
  }
  if (!isList(nonces) || !nonces.every((nonce) => typeof nonce === 'string')) {
    return refuse('The proof’s nonces must be a list of texts.');
  }
  const rule = RULES.find((each) => each === (fieldsOf(options).dice ?? 'true'));
  if (!rule) return refuse('The record names a kind of dice that this checker does not know.');

  const rolls: ShownRoll[] = [];
  for (const [step, each] of steps.entries()) {
    const { type, dice } = fieldsOf(fieldsOf(each).move);
    if (type !== 'roll') continue;
    if (!isDice(dice)) return refuse(`Move ${step + 1} is a roll without two dice.`);
    rolls.push({ step, dice });
  }
  return { id, claim: { commitment: commitment.toLowerCase(), secret, nonces, rule, rolls } };
}

/** Cuts a text after each outermost object, whether it has one line or many. */
function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let [start, depth, quoted] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted && char === '\\') at++;
    else if (!quoted && char === '{') depth++;
    else if (!quoted && char === '}' && --depth === 0) {
      objects.push(text.slice(start, at + 1));
      start = at + 1;
    }
  }
  // `trim` takes a byte order mark too.
  return [...objects, text.slice(start)].map((each) => each.trim()).filter(Boolean);
}

export function readRecords(text: string): ReadRecord[] {
  const records = objectsIn(text).map((json) => {
    try {
      return readRecord(JSON.parse(json));
    } catch {
      return { problem: 'This is not a match record: it cannot be read as JSON.' };
    }
  });
  return records.length > 0 ? records : [{ problem: 'The file is empty.' }];
}

/** Plain or gzip. */
export async function readRecordFile(file: Blob): Promise<ReadRecord[]> {
  try {
    const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
    const zipped = first === 0x1f && second === 0x8b;
    const bytes = zipped
      ? file.stream().pipeThrough(new DecompressionStream('gzip'))
      : file.stream();
    const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      if (text.length > BYTES_MAX) {
        await reader.cancel();
        return [{ problem: 'The file holds more than 64 MiB.' }];
      }
    }
    return readRecords(text);
  } catch {
    return [{ problem: 'The file cannot be read.' }];
  }
}
