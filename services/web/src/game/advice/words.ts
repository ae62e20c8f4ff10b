import type { Layout, Move, Seat } from '@/api/protocol';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { spotName } from '@/game/board/spots';
import { bundleOf, describeBundle } from '@/game/cards/bundle';
import { CARD_NAMES, FIGURE_NAMES, PIECE_NAMES, SUPPLY_NAMES, titleCase } from '@/game/words/words';

/** For a move that is newer than this client: its type, and whatever else tells it from others. */
function unknownMoveInWords({ type, ...fields }: { type: string }): string {
  const details = Object.entries(fields).map(([name, value]) =>
    `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`.replaceAll('_', ' '),
  );
  return titleCase(type) + (details.length > 0 ? `: ${details.join(', ')}` : '');
}

/** A move as one would advise it, with no full stop. `names` are by seat. */
export function moveInWords(move: Move, board: Layout, names: string[]): string {
  const nameOf = (seat: Seat) => names[seat] ?? `seat ${seat + 1}`;
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'camp':
    case 'stronghold':
      return `Build a ${PIECE_NAMES[move.type]} on the ${spotName(board, { kind: move.type, at: move.at })}`;
    case 'move_ship':
      return `Move the Ship on the ${edgeName(board, move.from)} to the ${edgeName(board, move.to)}`;
    case 'roll':
      return 'Roll the dice';
    case 'discard':
      return `Discard ${describeBundle(move.supplies)}`;
    case 'warden':
    case 'pirate': {
      const theft = move.victim === null ? '' : `, and steal from ${nameOf(move.victim)}`;
      return `Move the ${FIGURE_NAMES[move.type]} to ${hexNameAt(board, move.to)}${theft}`;
    }
    case 'gold':
      return `Take ${describeBundle(move.supplies)} for the gold`;
    case 'buy_card':
      return 'Buy a Development Card';
    case 'knight':
      return 'Play a Knight';
    case 'road_building':
      return `Play ${CARD_NAMES[move.type]}`;
    case 'year_of_plenty':
      return `Play ${CARD_NAMES[move.type]} for ${describeBundle(bundleOf(move.take))}`;
    case 'monopoly':
      return `Play ${CARD_NAMES[move.type]} on ${SUPPLY_NAMES[move.supply]}`;
    case 'bank_trade':
      return `Give the bank ${move.count} ${SUPPLY_NAMES[move.give]} for 1 ${SUPPLY_NAMES[move.get]}`;
    case 'offer':
      return `Offer ${move.to === null ? 'everybody' : nameOf(move.to)} ${describeBundle(move.give)} for ${describeBundle(move.get)}`;
    case 'counter':
      return `Counter with ${describeBundle(move.give)} for ${describeBundle(move.get)}`;
    case 'accept':
      return 'Accept the offer';
    case 'decline':
      return 'Decline the offer';
    case 'close_deal':
      return `Close the deal with ${nameOf(move.with)}`;
    case 'cancel_offer':
      return 'Withdraw the offer';
    case 'end_turn':
      return 'End the turn';
    case 'shut_out':
      return `${move.shut ? 'Shut out' : 'Again take'} offers from ${nameOf(move.rival)}`;
    case 'flag':
      return move.raised ? 'Ask for a special build' : 'Lower the flag';
    case 'forfeit':
      return 'Forfeit';
    default:
      return unknownMoveInWords(move satisfies never);
  }
}

/** Whatever the order of their fields. A piece is the same whether or not it is marked as free. */
export function isSameMove(one: Move, other: Move): boolean {
  const fields = [...Object.keys(one), ...Object.keys(other)].filter((name) => name !== 'free');
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}
