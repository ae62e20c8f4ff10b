// Reads JSON as people save and type it. crates/json does the same for the command line.

import { t } from '@lingui/core/macro';

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const COMMENT_OR_FENCE = new RegExp(
  String.raw`${STRING}|((?://|#).*|/\*[^]*?(?:\*/|$)|[\x60~]+\w*)`,
  'g',
);
const TRAILING_COMMA = new RegExp(String.raw`${STRING}|(,)(?=\s*[\]}])`, 'g');
const BRACKET = new RegExp(`${STRING}|[{}]`, 'g');
/** The first group is what has no place in JSON. */
const STRAY = new RegExp(
  String.raw`${STRING}|true|false|null|(?<=\d)[eE][+-]?\d|([^ \t\r\n\d{}[\]:,.-])`,
  'g',
);

export const notText = () =>
  t`That file is not text in UTF-8, or in UTF-16 with a byte order mark.`;

const CAUSES: [RegExp, (line: number) => string][] = [
  [/[\0\uFFFD]/, notText],
  [/'/, (line) => t`On line ${line}, JSON needs double quotes, not single ones.`],
  [/[“”„‘’]/, (line) => t`On line ${line}, JSON needs straight double quotes, not curly ones.`],
  [/"/, (line) => t`On line ${line}, a text has no closing quote.`],
  [/[−–—]/, (line) => t`On line ${line}, a minus sign must be the plain hyphen.`],
  [
    /\p{L}/u,
    (line) =>
      t`This is not a match record: on line ${line}, there is a word with no double quotes, which is not JSON.`,
  ],
  [
    /[\p{Z}\p{C}]/u,
    (line) => t`On line ${line}, there is an invisible character that is not a space.`,
  ],
];

export type Parsed = { value: unknown } | { problem: string };

/** Keeps the line breaks, so that lines keep their numbers. */
const without = (text: string, pattern: RegExp) =>
  text.replace(pattern, (all, found?: string) => (found ? found.replace(/[^\n]+/g, ' ') : all));

const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length;

function problemIn(text: string, start: number, end: number, isClosed: boolean): string {
  for (const { 1: stray, index } of text.slice(start, end).matchAll(STRAY)) {
    if (!stray) continue;
    const line = lineAt(text, start + index);
    return (
      CAUSES.find(([kind]) => kind.test(stray))?.[1](line) ??
      t`On line ${line}, “${stray}” is not JSON.`
    );
  }
  if (!isClosed) return t`The JSON is cut off, or a bracket is never closed.`;
  return t`A comma, a colon or a bracket of the JSON is missing or misplaced.`;
}

/** Each outermost object, whether it has one line or many. Comments and fences are left out. */
export function parseObjects(typed: string): Parsed[] {
  const text = without(without(typed.replaceAll('\uFEFF', ''), COMMENT_OR_FENCE), TRAILING_COMMA);
  const objects: Parsed[] = [];
  let [start, depth] = [0, 0];
  const parseUpTo = (end: number) => {
    const json = text.slice(start, end).replace(/^[\s,]+/, '');
    try {
      if (json) objects.push({ value: JSON.parse(json) });
    } catch {
      objects.push({ problem: problemIn(text, start, end, depth === 0) });
    }
    start = end;
  };
  if (/^\s*\[/.test(text)) return [{ problem: t`Give one record to a line, not a JSON array.` }];
  for (const { 0: token, index } of text.matchAll(BRACKET)) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) parseUpTo(index + 1);
  }
  parseUpTo(text.length);
  return objects;
}

/** Letter case and the spaces around a word make no difference. */
export const wordOf = (value: unknown) =>
  typeof value === 'string' ? value.trim().toLowerCase() : value;

export function fieldsOf(value: unknown): Record<string, unknown> {
  const fields = typeof value === 'object' && !Array.isArray(value) ? (value ?? {}) : {};
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name.trim().toLowerCase(), field]),
  );
}

export const oneOf = <Word extends string>(words: readonly Word[], value: unknown) =>
  words.find((word) => word === wordOf(value));

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** What is left out is no item, and what is not a list is one. */
export const listIn = (value: unknown): unknown[] => [value ?? []].flat();

/** A record counts in bytes, and has no long list of them. That bounds the piles made from one. */
const COUNT_MAX = 255;

export const isCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= COUNT_MAX;

export const isCounts = (value: unknown): value is number[] =>
  isList(value) && value.length <= COUNT_MAX && value.every(isCount);
