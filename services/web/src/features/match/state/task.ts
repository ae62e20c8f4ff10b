// What the player has set out to do.
import type { Action, Card, Corner, Edge, OfferId, Seat } from '@/api/protocol';
import type { ShownMatch } from '@/api/sockets/view';
import type { PieceKind } from '@/game/art/manifest';
import { movesOf, whyClosed } from './legal';
import { isBoon, isTrack, type AimedAction } from './siegeMoves';

export type Task =
  | { kind: 'build'; piece: PieceKind }
  /** `from` is null until the Ship has been picked. */
  | { kind: 'move_ship'; from: Edge | null }
  | { kind: 'card'; card: Card }
  /** `first` is set once the first of a move's two places has been picked. */
  | { kind: 'aim'; action: AimedAction; first?: Corner }
  /** On a phone, the orders for Guards are open. */
  | { kind: 'guards' }
  | { kind: 'claim' }
  | { kind: 'battle' }
  | { kind: 'share' }
  | { kind: 'trade' }
  | { kind: 'counter'; offer: OfferId }
  /** The player pressed a closed action, and is told why it is closed. */
  | { kind: 'explain'; action: Action };

export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

/** The Boons in a seat's hand. A Forced Trade stays there for as long as it allows an offer. */
export const boonsInHand = ({ seats, legal }: ShownMatch, seat: Seat | undefined) => [
  ...((seat === undefined ? undefined : seats[seat]?.hand?.boons) ?? []),
  ...(movesOf(legal, 'force_trade').length > 0 ? (['forced_trade'] as const) : []),
];

/** Whether a task has the Works, a track or a Boon open, which can be read whether or not it has a move. */
export const isReading = (task: Task | null) =>
  task?.kind === 'claim' || (task?.kind === 'aim' && (isTrack(task.action) || isBoon(task.action)));

const WITH_PANELS: Task['kind'][] = ['card', 'claim', 'battle', 'share', 'trade', 'counter'];

export const isTrading = (task: Task | null) => task?.kind === 'trade' || task?.kind === 'counter';

export const opensPanel = (task: Task | null) => task !== null && WITH_PANELS.includes(task.kind);

/** Whether the view has moved on in a way that leaves a task with nothing to do. */
export function isObsolete(task: Task | null, match: ShownMatch, seat: Seat | undefined): boolean {
  const { legal } = match;
  switch (task?.kind) {
    case 'aim':
      if (isBoon(task.action)) return !boonsInHand(match, seat).includes(task.action);
      return !isTrack(task.action) && whyClosed(legal, task.action) !== undefined;
    case 'build':
      return whyClosed(legal, task.piece) !== undefined;
    case 'move_ship':
      return whyClosed(legal, 'move_ship') !== undefined;
    case 'battle':
    case 'share':
      return whyClosed(legal, task.kind) !== undefined;
    case 'counter':
      return !legal.trade?.counter.includes(task.offer) && !legal.propose;
    case 'explain':
      return whyClosed(legal, task.action) === undefined;
    default:
      return false;
  }
}
