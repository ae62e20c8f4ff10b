// Puts a match's moves and events into words and pictures.
import type { Card, Dice, Layout, Seat, SeenEvent, SeenStep, Supplies } from '@/api/protocol';
import type { PieceKind } from '@/game/art/manifest';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { spotName } from '@/game/board/spots';
import { bundleOf, NOTHING, total, withCount } from '@/game/cards/bundle';
import { awardText } from '@/game/modules/modules';
import {
  CARD_NAMES,
  counted,
  PIECE_NAMES,
  SUPPLY_NAMES,
  TURN_KIND_NAMES,
} from '@/game/words/words';
import type { IconName } from '@/ui/icons';

export type Part =
  | string
  | { seat: Seat }
  | { supplies: Supplies }
  | { dice: Dice }
  | { piece: PieceKind; of: Seat }
  | { card: Card | 'back' }
  | { figure: 'warden' | 'pirate' }
  | { icon: IconName }
  /** Only spoken: on the screen, the board shows this. */
  | { unseen: string }
  | { timedOut: true };

export type Line = Part[] | { heading: string };

export function moveLine({ seat, move }: SeenStep, board: Layout): Line | null {
  const who = { seat };
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'camp':
    case 'stronghold':
      return [
        who,
        'built a',
        { piece: move.type, of: seat },
        PIECE_NAMES[move.type],
        { unseen: `on the ${spotName(board, { kind: move.type, at: move.at })}` },
      ];
    case 'move_ship':
      return [
        who,
        'moved a',
        { piece: 'ship', of: seat },
        PIECE_NAMES.ship,
        { unseen: `to the ${edgeName(board, move.to)}` },
      ];
    case 'gold':
      return [who, 'took', { supplies: move.supplies }, 'for gold'];
    case 'flag':
      return move.raised
        ? [who, 'asked for a', { icon: 'hammer' }, 'special build']
        : [who, 'lowered their flag'];
    case 'discard':
      return [who, 'discarded', { supplies: move.supplies }];
    case 'warden':
    case 'pirate':
      return [who, 'moved', { figure: move.type }, `to ${hexNameAt(board, move.to)}`];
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

export function eventLine(event: SeenEvent, mover: Seat): Line | null {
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
        `now holds the ${awardText(event.award).name}`,
      ];
    case 'turn_began':
      return { heading: `Turn ${event.turn}` };
    case 'extra_turn_began':
      return [TURN_KIND_NAMES[event.kind], 'for', { seat: event.seat }];
    case 'gold_owed':
      return [
        { seat: event.seat },
        `struck gold: ${counted(event.count, 'supply', 'supplies')} to pick`,
      ];
    case 'island_settled':
      return [{ seat: event.seat }, `settled a new island: +${counted(event.points, 'point')}`];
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

/** How the order of play was decided, if by dice. A seat that tied has more than one roll. */
export function foundingLines(rollsBySeat: Dice[][]): Line[] {
  if (rollsBySeat.length === 0) return [];
  const rolled = rollsBySeat.map<Line>((rolls, seat) => [
    { seat },
    ...rolls.flatMap<Part>((dice, index) => [index === 0 ? 'rolled' : 'then', { dice }]),
  ]);
  return [{ heading: 'Founding roll' }, ...rolled];
}
