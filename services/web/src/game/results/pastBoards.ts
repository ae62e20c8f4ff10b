// Swap Numbers, mist and gifts change the board, and what is told of a move needs that of its time.
import type { Hex, Layout, SeenEvent, SeenStep } from '@/api/protocol';
import { tileAt } from '@/game/board/tiles';

/** Each earlier board stays the same object, so that old lines of the log are not drawn anew. */
const known = new WeakMap<SeenStep, { after: Layout; before: Layout }>();

function withSwap(board: Layout, swap: { one: Hex; other: Hex }): Layout {
  const at = ([q, r]: Hex) => tileAt(board, { q, r });
  const [one, other] = [at(swap.one), at(swap.other)];
  const hexes = board.hexes.map((tile) => {
    const partner = (tile === one && other) || (tile === other && one);
    return partner ? { ...tile, number: partner.number } : tile;
  });
  return { ...board, hexes };
}

function undoing(board: Layout, event: SeenEvent): Layout {
  if (event.type === 'siege' && event.kind === 'numbers_swapped') return withSwap(board, event);
  if (event.type !== 'scenario') return board;
  if (event.kind === 'harbor_placed')
    return { ...board, harbors: board.harbors.filter(({ edge }) => edge !== event.harbor.edge) };
  if (event.kind !== 'revealed') return board;
  const found = tileAt(board, event.tile);
  const hexes = board.hexes.map((tile) =>
    tile === found ? { ...tile, terrain: 'mist' as const, number: null } : tile,
  );
  return { ...board, hexes };
}

function boardBefore(step: SeenStep, after: Layout): Layout {
  const kept = known.get(step);
  if (kept?.after === after) return kept.before;
  const before = step.events.reduceRight(undoing, after);
  if (before !== after) known.set(step, { after, before });
  return before;
}

/** Each step with the board that it was made on. `latest` is the board after the last of them. */
export function withBoards(steps: SeenStep[], latest: Layout) {
  let board = latest;
  return steps
    .toReversed()
    .map((step) => ({ step, board: (board = boardBefore(step, board)) }))
    .reverse();
}
