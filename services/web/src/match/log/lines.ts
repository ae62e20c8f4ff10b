// Puts a match's moves and events into words and pictures.
import type { PieceKind } from '../../art/manifest';
import { hexNameAt } from '../../board/siteNames';
import { bundleOf, NOTHING, total, withCount } from '../../game/bundle';
import { AWARD_NAMES, CARD_NAMES, PIECE_NAMES, SUPPLY_NAMES } from '../../game/words';
import type { Card, Dice, Layout, Seat, SeenEvent, SeenStep, Supplies } from '../../protocol';

export type Part =
  | string
  | { seat: Seat }
  | { supplies: Supplies }
  | { dice: Dice }
  | { piece: PieceKind; of: Seat }
  | { card: Card | 'back' }
  | { warden: true }
  | { timedOut: true };

export type Line = Part[] | { turn: number };

function moveLine({ seat, move }: SeenStep, board: Layout): Line | null {
  const who = { seat };
  switch (move.type) {
    case 'trail':
    case 'camp':
    case 'stronghold':
      return [who, 'built a', { piece: move.type, of: seat }, PIECE_NAMES[move.type]];
    case 'discard':
      return [who, 'discarded', { supplies: move.supplies }];
    case 'warden':
      return [who, 'moved', { warden: true }, `to ${hexNameAt(board, move.to)}`];
    case 'knight':
    case 'road_building':
      return [who, 'played', { card: move.type }, CARD_NAMES[move.type]];
    case 'year_of_plenty':
      return [
        who,
        'played',
        { card: move.type },
        `${CARD_NAMES[move.type]} for`,
        { supplies: bundleOf(move.take) },
      ];
    case 'monopoly':
      return [
        who,
        'played',
        { card: move.type },
        `${CARD_NAMES[move.type]} on`,
        { supplies: bundleOf([move.supply]) },
      ];
    case 'bank_trade':
      return [
        who,
        'gave the bank',
        { supplies: withCount(NOTHING, move.give, move.count) },
        'for',
        { supplies: bundleOf([move.get]) },
      ];
    case 'offer':
    case 'counter':
      return [
        who,
        move.type === 'offer' ? 'offered' : 'countered with',
        { supplies: move.give },
        'for',
        { supplies: move.get },
      ];
    case 'shut_out':
      return [
        who,
        move.shut ? 'shut out offers from' : 'again takes offers from',
        { seat: move.rival },
      ];
    case 'forfeit':
      return [who, 'forfeited'];
    // The rest are told by their events, or show on the open offer.
    default:
      return null;
  }
}

function eventLine(event: SeenEvent, mover: Seat): Line | null {
  switch (event.type) {
    case 'rolled':
      return [{ seat: mover }, 'rolled', { dice: event.dice }];
    case 'yielded':
      return total(event.supplies) > 0
        ? [{ seat: event.seat }, 'got', { supplies: event.supplies }]
        : null;
    case 'bank_short':
      return [`The bank is short of ${SUPPLY_NAMES[event.supply]}`];
    case 'stole':
      return [
        { seat: event.thief },
        'stole',
        event.supply ? { supplies: bundleOf([event.supply]) } : 'a supply',
        'from',
        { seat: event.victim },
      ];
    case 'bought':
      return [
        { seat: event.seat },
        'bought',
        { card: event.card ?? 'back' },
        event.card ? CARD_NAMES[event.card] : 'a card',
      ];
    case 'surrendered':
      return total(event.supplies) > 0
        ? [{ seat: event.seat }, 'gave up', { supplies: event.supplies }]
        : null;
    case 'traded':
      return [
        { seat: event.proposer },
        'traded',
        { supplies: event.gave },
        'for',
        { supplies: event.got },
        'with',
        { seat: event.partner },
      ];
    case 'offer_lapsed':
      return ['An offer lapsed'];
    case 'award_changed':
      return [
        event.holder === null ? 'Nobody' : { seat: event.holder },
        `now holds the ${AWARD_NAMES[event.award]}`,
      ];
    case 'turn_began':
      return { turn: event.turn };
    case 'ended':
      return event.outcome.winner === null
        ? ['The match ended with no winner']
        : [{ seat: event.outcome.winner }, 'won the match'];
    default:
      return null;
  }
}

export function linesOf(step: SeenStep, board: Layout): Line[] {
  const timeout: Line | null = step.timed_out ? [{ seat: step.seat }, { timedOut: true }] : null;
  return [
    timeout,
    moveLine(step, board),
    ...step.events.map((event) => eventLine(event, step.seat)),
  ].filter((line) => line !== null);
}
