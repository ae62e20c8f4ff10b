// Turns the legal moves that happen on the board into sites to light up.
import { t } from '@lingui/core/macro';
import type { Choice, Edge, Layout, Move } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import { buildInWords, figureMoveInWords } from '@/game/advice/words';
import type { PieceKind } from '@/game/art/manifest';
import { cornerPoint, edgeMiddle, hexPoint } from '@/game/board/geometry';
import { cornerName, edgeName, hexNameAt } from '@/game/board/siteNames';
import type { Site } from '@/game/board/Sites';
import { liesOnEdge } from '@/game/board/spots';
import { isLand, tileAt } from '@/game/board/tiles';
import { FIGURE_NAMES, keysOf, PIECE_NAMES } from '@/game/words/words';
import { movesOf, type MoveOf } from './legal';
import type { Task } from './task';

export interface BoardChoice extends Site {
  /** Several where a rival or a move is still to be picked. */
  moves: Move[];
  /** For a piece that can be picked up: the task that asks for the move's other place. */
  next?: Task;
}

/** Whether the player has yet to say which of several things to do at a site. */
export const hasOptions = ({ moves, next }: BoardChoice) => moves.length + (next ? 1 : 0) > 1;

const PIECE_KINDS = keysOf(PIECE_NAMES);

export const isBuild = (move: Move): move is MoveOf<PieceKind> => move.type in PIECE_NAMES;

export const isTheft = (move: Move): move is MoveOf<'warden' | 'pirate' | 'take_bolt'> =>
  move.type in FIGURE_NAMES || move.type === 'take_bolt';

export const figureOf = ({ type }: Move) => (type === 'warden' ? 'warden' : 'pirate');

/** The kinds whose sites are lit. A site that could take two of them takes the first. */
export function piecesInHand({ legal }: ShownMatch, task: Task | null): PieceKind[] {
  if (task?.kind === 'build') return movesOf(legal, task.piece).length > 0 ? [task.piece] : [];
  return PIECE_KINDS.filter((kind) => legal.prompt?.choices.some(({ move }) => move.type === kind));
}

/** Nothing for a choice that is not made on the board. Its label is only the name of the place. */
function siteOf(board: Layout, { corner, edge, hex, rival, move }: Choice): Site | undefined {
  if (corner !== undefined) {
    const shape = move.type === 'stronghold' ? 'piece' : 'corner';
    return {
      id: corner,
      shape,
      point: cornerPoint(corner),
      label: cornerName(board, corner),
    };
  }
  if (edge !== undefined)
    return {
      id: edge,
      shape: 'edge',
      point: edgeMiddle(edge),
      label: edgeName(board, edge),
    };
  if (hex === undefined) return undefined;
  const [q, r] = hex;
  return {
    id: hex.join(),
    shape: isLand(tileAt(board, { q, r })) ? 'land' : 'water',
    point: hexPoint(hex),
    label: hexNameAt(board, hex),
    rewarding: rival !== undefined,
  };
}

function labelOf(move: Move, { label: place, shape }: Site): string {
  if (isBuild(move)) return buildInWords(move.type, place);
  if (!isTheft(move))
    return shape === 'land' || shape === 'water' ? t`Choose ${place}` : t`Choose the ${place}`;
  if (move.victim === null) return figureMoveInWords(figureOf(move), place);
  return move.type === 'warden'
    ? t`Move the Warden to ${place}, to steal`
    : t`Move the Pirate to ${place}, to steal`;
}

function groupBySite(board: Layout, choices: Choice[]): BoardChoice[] {
  const sites = new Map<string, BoardChoice>();
  for (const choice of choices) {
    const { move } = choice;
    const site = siteOf(board, choice);
    if (!site) continue;
    const known = sites.get(site.id);
    if (!known) sites.set(site.id, { ...site, label: labelOf(move, site), moves: [move] });
    // The Pirate may find a bolt where there is no card to steal.
    else if (move.type === 'take_bolt')
      sites.set(site.id, { ...site, label: labelOf(move, site), moves: [...known.moves, move] });
    // Another kind of piece is asked for with its own button.
    else if (!isBuild(move) || !known.moves.some(isBuild)) known.moves.push(move);
  }
  return [...sites.values()];
}

const buildChoice = (move: MoveOf<PieceKind>): Choice =>
  liesOnEdge(move.type) ? { edge: move.at, move } : { corner: move.at, move };

const pieceOrder = ({ move }: Choice) => (isBuild(move) ? PIECE_KINDS.indexOf(move.type) : 0);

/** The Ships that may move; once one is picked, its places, and the others to pick instead. */
function shipMoveChoices(board: Layout, { legal }: ShownMatch, picked: Edge | null): BoardChoice[] {
  const shipMoves = movesOf(legal, 'move_ship');
  const places = shipMoves
    .filter(({ from }) => from === picked)
    .map<BoardChoice>((move) => ({
      id: move.to,
      shape: 'edge',
      point: edgeMiddle(move.to),
      label: t`Move the Ship to the ${{ place: edgeName(board, move.to) }}`,
      moves: [move],
    }));
  const ships = [...new Set(shipMoves.map(({ from }) => from))]
    .filter((at) => at !== picked)
    .map<BoardChoice>((at) => ({
      id: at,
      shape: 'piece',
      point: edgeMiddle(at),
      label: t`Pick up the Ship on the ${{ place: edgeName(board, at) }}`,
      moves: [],
      next: { kind: 'move_ship', from: at },
    }));
  return [...places, ...ships];
}

/** Whether neither the match nor the player has asked for a site. */
export const isUnasked = ({ legal }: ShownMatch, task: Task | null) =>
  !legal.prompt && task?.kind !== 'build' && task?.kind !== 'move_ship' && task?.kind !== 'aim';

export function boardChoices(board: Layout, match: ShownMatch, task: Task | null): BoardChoice[] {
  if (task?.kind === 'move_ship') return shipMoveChoices(board, match, task.from);
  const builds = task?.kind === 'build' ? movesOf(match.legal, task.piece) : [];
  if (builds.length > 0) return groupBySite(board, builds.map(buildChoice));
  const asked = match.legal.prompt?.choices ?? match.legal.moves.filter(isBuild).map(buildChoice);
  return groupBySite(
    board,
    asked.toSorted((one, other) => pieceOrder(one) - pieceOrder(other)),
  );
}
