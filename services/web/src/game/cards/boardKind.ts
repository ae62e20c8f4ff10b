import type { Layout, Scenario } from '@/api/protocol';
import { hasSea } from '@/game/board/tiles';

/** What of a match changes the words of its cards and prompts. */
export interface BoardKind {
  atSea?: boolean;
  scenario?: Scenario['name'];
}

export const kindOfBoard = (board: Layout): BoardKind => ({
  atSea: hasSea(board),
  scenario: board.scenario?.name,
});

export const hasWarden = ({ scenario }: BoardKind) => scenario !== 'sea_forts';

export const hasPirate = (boardKind: BoardKind) =>
  Boolean(boardKind.atSea) && hasWarden(boardKind) && boardKind.scenario !== 'great_works';

export const shipsMove = ({ atSea, scenario }: BoardKind) =>
  Boolean(atSea) && scenario !== 'sea_forts';
