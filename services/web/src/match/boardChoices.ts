// Turns the legal moves that happen on the board into sites to light up.
import type { PieceKind } from '../art/manifest';
import { edgeMiddle, hexPoint } from '../board/geometry';
import { edgeName, hexNameAt } from '../board/siteNames';
import type { Site } from '../board/Sites';
import { spotName, spotPoint } from '../board/spots';
import type { ShownMatch } from '../connection/view';
import { FIGURE_NAMES, PIECE_NAMES } from '../game/words';
import type { Edge, Layout, Phase } from '../protocol';
import type { Task } from './draft';
import { movesOf, type MoveOf } from './legal';

export type Theft = MoveOf<'warden' | 'pirate'>;
export type BoardMove = MoveOf<PieceKind | 'move_ship'> | Theft;

export interface BoardChoice extends Site {
  /** Several where there is a choice of victims, and none on a Ship that can be picked up. */
  moves: BoardMove[];
}

const SHAPES = { trail: 'edge', ship: 'edge', camp: 'corner', stronghold: 'piece' } as const;

/** In these phases there is only one thing to do, so its sites light up unasked. */
const PIECES_OF_PHASE: Partial<Record<Phase, PieceKind[]>> = {
  setup_camp: ['camp'],
  setup_trail: ['trail', 'ship'],
  free_trails: ['trail', 'ship'],
};

export const isTheft = (move: BoardMove): move is Theft =>
  move.type === 'warden' || move.type === 'pirate';

/** The kinds whose sites are lit. A site that could take two of them takes the first. */
export function piecesInHand({ phase, legal }: ShownMatch, task: Task | null): PieceKind[] {
  const kinds = task?.kind === 'build' ? [task.piece] : (PIECES_OF_PHASE[phase] ?? []);
  return kinds.filter((kind) => movesOf(legal, kind).length > 0);
}

function buildChoices(board: Layout, match: ShownMatch, kinds: PieceKind[]): BoardChoice[] {
  const choices = new Map<string, BoardChoice>();
  for (const move of kinds.flatMap((kind) => movesOf(match.legal, kind))) {
    if (choices.has(move.at)) continue;
    const spot = { kind: move.type, at: move.at };
    choices.set(move.at, {
      id: move.at,
      shape: SHAPES[move.type],
      point: spotPoint(spot),
      label: `Build a ${PIECE_NAMES[move.type]} on the ${spotName(board, spot)}`,
      moves: [move],
    });
  }
  return [...choices.values()];
}

function theftChoices(board: Layout, { legal }: ShownMatch): BoardChoice[] {
  const choices = new Map<string, BoardChoice>();
  for (const move of [...movesOf(legal, 'warden'), ...movesOf(legal, 'pirate')]) {
    const id = move.to.join();
    const rewarding = move.victim !== null;
    const where = hexNameAt(board, move.to) + (rewarding ? ', to steal' : '');
    choices.set(id, {
      id,
      shape: move.type === 'warden' ? 'land' : 'water',
      point: hexPoint(move.to),
      label: `Move the ${FIGURE_NAMES[move.type]} to ${where}`,
      rewarding,
      moves: [...(choices.get(id)?.moves ?? []), move],
    });
  }
  return [...choices.values()];
}

/** The Ships that may move; once one is picked, its places, and the others to pick instead. */
function voyageChoices(board: Layout, { legal }: ShownMatch, picked: Edge | null): BoardChoice[] {
  const voyages = movesOf(legal, 'move_ship');
  const places = voyages
    .filter(({ from }) => from === picked)
    .map<BoardChoice>((move) => ({
      id: move.to,
      shape: 'edge',
      point: edgeMiddle(move.to),
      label: `Move the Ship to the ${edgeName(board, move.to)}`,
      moves: [move],
    }));
  const ships = [...new Set(voyages.map(({ from }) => from))]
    .filter((at) => at !== picked)
    .map<BoardChoice>((at) => ({
      id: at,
      shape: 'piece',
      point: edgeMiddle(at),
      label: `Pick up the Ship on the ${edgeName(board, at)}`,
      moves: [],
    }));
  return [...places, ...ships];
}

export function boardChoices(board: Layout, match: ShownMatch, task: Task | null): BoardChoice[] {
  if (task?.kind === 'move_ship') return voyageChoices(board, match, task.from);
  const kinds = piecesInHand(match, task);
  return kinds.length > 0 ? buildChoices(board, match, kinds) : theftChoices(board, match);
}
