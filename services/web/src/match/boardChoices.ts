// Turns the legal moves that happen on the board into sites to light up.
import type { PieceKind } from '../art/manifest';
import { hexCentre } from '../board/geometry';
import { spotName, spotPoint } from '../board/spots';
import { hexNameAt } from '../board/siteNames';
import type { Site } from '../board/Sites';
import { PIECE_NAMES } from '../game/words';
import type { Layout, MatchView, Phase } from '../protocol';
import type { Task } from './draft';
import { movesOf, type MoveOf } from './legal';

export interface BoardChoice extends Site {
  /** More than one only where the Warden has a choice of victims. */
  moves: [MoveOf<PieceKind | 'warden'>, ...MoveOf<'warden'>[]];
}

const SHAPES = { trail: 'edge', camp: 'corner', stronghold: 'building' } as const;

/** In these phases there is only one thing to do, so its sites light up unasked. */
const PIECE_OF_PHASE: Partial<Record<Phase, PieceKind>> = {
  setup_camp: 'camp',
  setup_trail: 'trail',
  free_trails: 'trail',
};

export const pieceInHand = ({ phase }: MatchView, task: Task | null) =>
  PIECE_OF_PHASE[phase] ?? (task?.kind === 'build' ? task.piece : undefined);

function wardenChoices(board: Layout, match: MatchView): BoardChoice[] {
  const choices = new Map<string, BoardChoice>();
  for (const move of movesOf(match.legal, 'warden')) {
    const id = move.to.join();
    const point = hexCentre({ q: move.to[0], r: move.to[1] });
    const label = `Move the Warden to ${hexNameAt(board, move.to)}`;
    const known = choices.get(id);
    if (known) known.moves.push(move);
    else choices.set(id, { id, shape: 'hex', point, label, moves: [move] });
  }
  return [...choices.values()];
}

export function boardChoices(board: Layout, match: MatchView, task: Task | null): BoardChoice[] {
  const kind = pieceInHand(match, task);
  if (!kind) return wardenChoices(board, match);
  return movesOf(match.legal, kind).map((move) => ({
    id: move.at,
    shape: SHAPES[kind],
    point: spotPoint({ kind, at: move.at }),
    label: `Build a ${PIECE_NAMES[kind]} on the ${spotName(board, { kind, at: move.at })}`,
    moves: [move],
  }));
}
