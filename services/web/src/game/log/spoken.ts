import { describeBundle } from '@/game/cards/bundle';
import { FIGURE_NAMES } from '@/game/words/words';
import type { Line, Part } from './lines';

function wordsFor(part: Part, names: string[]): string | undefined {
  if (typeof part === 'string') return part;
  if ('seat' in part) return names[part.seat];
  if ('supplies' in part) return describeBundle(part.supplies);
  if ('dice' in part) return String(part.dice[0] + part.dice[1]);
  if ('figure' in part) return `the ${FIGURE_NAMES[part.figure]}`;
  if ('timedOut' in part) return 'ran out of time';
  if ('unseen' in part) return part.unseen;
  // The other pictures have their names beside them.
  return undefined;
}

/** A line of the log as a sentence to be read aloud. */
export function spoken(line: Line, names: string[]): string {
  if ('heading' in line) return `${line.heading}.`;
  return `${line.flatMap((part) => wordsFor(part, names) ?? []).join(' ')}.`;
}
