import type { Layout, MatchView } from '@/api/protocol';
import { hexKey } from '@/game/board/geometry';

/** The latest result for each dealt board, so that what is drawn from it is not drawn anew. */
const latest = new WeakMap<Layout, { changes: string; board: Layout }>();

export const revealedIn = ({ scenario }: Pick<MatchView, 'scenario'>) =>
  scenario?.name === 'mist' ? scenario.revealed : [];

/**
 * The board as it is now: with what the mist hid, the harbors that were gifts, and swapped numbers.
 * It is the same object until one of these changes.
 */
export function boardInPlay(
  dealt: Layout,
  { siege, scenario }: Pick<MatchView, 'siege' | 'scenario'>,
): Layout {
  const revealed = revealedIn({ scenario });
  const placed = scenario?.name === 'gifts' ? scenario.harbors : [];
  const swapped = siege?.numbers ?? [];
  if (revealed.length + placed.length + swapped.length === 0) return dealt;
  const changes = JSON.stringify([revealed, placed, swapped]);
  const known = latest.get(dealt);
  if (known?.changes === changes) return known.board;

  const found = new Map(revealed.map((tile) => [hexKey(tile), tile]));
  const numbers = new Map(swapped.map(({ hex, number }) => [hex.join(), number]));
  const hexes = dealt.hexes
    .map((tile) => found.get(hexKey(tile)) ?? tile)
    .map((tile) => ({ ...tile, number: numbers.get(hexKey(tile)) ?? tile.number }));
  const board = { ...dealt, hexes, harbors: [...dealt.harbors, ...placed] };
  latest.set(dealt, { changes, board });
  return board;
}
