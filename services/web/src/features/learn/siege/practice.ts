// Just enough of Siege's rules for the things to try. A match takes its rules from the server.
import type { Colour, Corner, SiegeRules } from '@/api/protocol';
import type { ExampleGuard } from '../parts/exampleBoards';

/** The highest red die on which this level draws a Boon. */
export const drawsUpTo = (level: number, { levels }: SiegeRules) =>
  levels[level - 1]?.draws_up_to ?? 0;

export interface Defender {
  colour: Colour;
  strongholds: Corner[];
}

/** How an attack goes. `chosen` are those who are rewarded if it is repelled, or else sacked. */
export function attackOn(defenders: Defender[], active: ExampleGuard[]) {
  const ranksOf = (guards: ExampleGuard[]) => guards.reduce((sum, { rank }) => sum + rank, 0);
  const shares = defenders.map(({ colour }) =>
    ranksOf(active.filter((guard) => guard.colour === colour)),
  );
  const strength = defenders.flatMap(({ strongholds }) => strongholds).length;
  const defence = ranksOf(active);
  const repelled = defence >= strength;
  const marked = repelled ? Math.max(...shares) : Math.min(...shares);
  const chosen = defenders
    .filter((_, index) => shares[index] === marked)
    .map(({ colour }) => colour);
  return { strength, defence, repelled, chosen };
}
