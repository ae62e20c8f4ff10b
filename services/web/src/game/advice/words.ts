import { t } from '@lingui/core/macro';
import type { Layout, MatchView, Move, Seat } from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import type { PieceKind } from '@/game/art/manifest';
import { edgeName, hexNameAt } from '@/game/board/siteNames';
import { spotName } from '@/game/board/spots';
import { bundleOf, describeBundle, total } from '@/game/cards/bundle';
import { picksOnlyForGold } from '@/game/results/steps';
import { cardName } from '@/game/words/cards';
import { amountOf, seatLabel } from '@/game/words/counts';
import { supplyName, titleCase } from '@/game/words/words';
import { scenarioChoiceInWords, scenarioMoveInWords } from './scenarioWords';
import { choiceInWords, siegeMoveInWords } from './siegeWords';

/** Where a move is made. It names a host's own cards, and says what a choice is for. */
interface Situation {
  rules: Rules;
  match: Pick<MatchView, 'prompts'>;
}

/** For a move that is newer than this client: its type, and whatever else tells it from others. */
function unknownMoveInWords({ type, ...fields }: { type: string }): string {
  const details = Object.entries(fields).map(([name, value]) =>
    `${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`.replaceAll('_', ' '),
  );
  return titleCase(type) + (details.length > 0 ? `: ${details.join(', ')}` : '');
}

export function buildInWords(piece: PieceKind, place: string): string {
  switch (piece) {
    case 'trail':
      return t`Build a Trail on the ${place}`;
    case 'ship':
      return t`Build a Ship on the ${place}`;
    case 'camp':
      return t`Build a Camp on the ${place}`;
    case 'stronghold':
      return t`Build a Stronghold on the ${place}`;
  }
}

export function figureMoveInWords(figure: 'warden' | 'pirate', place: string, victim?: string) {
  if (victim === undefined)
    return figure === 'warden' ? t`Move the Warden to ${place}` : t`Move the Pirate to ${place}`;
  return figure === 'warden'
    ? t`Move the Warden to ${place}, and steal from ${victim}`
    : t`Move the Pirate to ${place}, and steal from ${victim}`;
}

/** A move as one would advise it, with no full stop. `names` are by seat. */
export function moveInWords(
  move: Move,
  board: Layout,
  names: string[],
  situation?: Situation,
): string {
  const nameOf = (seat: Seat) => names[seat] ?? seatLabel(seat);
  switch (move.type) {
    case 'trail':
    case 'ship':
    case 'camp':
    case 'stronghold':
      return buildInWords(move.type, spotName(board, { kind: move.type, at: move.at }));
    case 'move_ship': {
      const [from, to] = [edgeName(board, move.from), edgeName(board, move.to)];
      return t`Move the Ship on the ${from} to the ${to}`;
    }
    case 'roll':
      return t`Roll the dice`;
    case 'discard':
      return t`Discard ${{ supplies: describeBundle(move.supplies) }}`;
    case 'warden':
    case 'pirate':
      return figureMoveInWords(
        move.type,
        hexNameAt(board, move.to),
        move.victim === null ? undefined : nameOf(move.victim),
      );
    case 'gold': {
      const supplies = describeBundle(move.supplies);
      return !situation || picksOnlyForGold(situation.rules)
        ? t`Take ${supplies} for the gold`
        : t`Take ${supplies} from the bank`;
    }
    case 'buy_card':
      return t`Buy a Development Card`;
    case 'knight':
      return situation?.rules.scenario?.name === 'sea_forts'
        ? t`Play a Knight, to arm a Warship`
        : t`Play a Knight`;
    case 'road_building':
      return t`Play Road Building`;
    case 'year_of_plenty':
      return t`Play Year of Plenty for ${{ supplies: describeBundle(bundleOf(move.take)) }}`;
    case 'monopoly':
      return t`Play Monopoly on ${{ supply: supplyName(move.supply) }}`;
    case 'bank_trade': {
      const [give, get] = [amountOf(move.give, move.count), amountOf(move.get, 1)];
      return t`Give the bank ${give} for ${get}`;
    }
    case 'offer':
    case 'counter': {
      const [give, get] = [describeBundle(move.give), describeBundle(move.get)];
      if (move.type === 'counter') return t`Counter with ${give} for ${get}`;
      return move.to === null
        ? t`Offer everybody ${give} for ${get}`
        : t`Offer ${{ name: nameOf(move.to) }} ${give} for ${get}`;
    }
    case 'open_offer':
      return total(move.give) > 0
        ? t`Ask who wants ${{ supplies: describeBundle(move.give) }}`
        : t`Ask who has ${{ supplies: describeBundle(move.get) }}`;
    case 'propose':
      return t`Propose ${{ give: describeBundle(move.give) }} for ${{ get: describeBundle(move.get) }}`;
    case 'undo':
      return t`Undo the last move`;
    case 'accept':
      return t`Accept the offer`;
    case 'decline':
      return t`Decline the offer`;
    case 'close_deal':
      return t`Trade with ${{ name: nameOf(move.with) }}`;
    case 'cancel_offer':
      return t`Withdraw the offer`;
    case 'end_turn':
      return t`End the turn`;
    case 'shut_out': {
      const name = nameOf(move.rival);
      return move.shut ? t`Refuse offers from ${name}` : t`Allow offers from ${name}`;
    }
    case 'flag':
      return move.raised ? t`Ask for a special build` : t`Lower the flag`;
    case 'forfeit':
      return t`Forfeit`;
    case 'play':
      return t`Play ${{ card: cardName(move.card, situation?.rules) }}`;
    case 'choose': {
      const [kind, naming] = [situation?.match.prompts?.[0]?.kind, { board, nameOf }];
      return (
        scenarioChoiceInWords(move.target, kind, naming) ?? choiceInWords(move.target, kind, naming)
      );
    }
    case 'give':
    case 'give_good':
      return t`Hand over ${{ supplies: describeBundle(move.supplies) }}`;
    case 'take':
      return t`Take ${{ supplies: describeBundle(move.supplies) }} from their hand`;
    case 'hidden':
      return t`Make a secret choice`;
    case 'guard':
    case 'promote':
    case 'activate':
    case 'move_guard':
    case 'chase':
    case 'palisade':
    case 'level':
    case 'boon':
    case 'discard_boon':
    case 'force_trade':
      return siegeMoveInWords(move, { board, nameOf });
    case 'share':
    case 'take_bolt':
    case 'claim':
    case 'stage':
    case 'battle':
      return scenarioMoveInWords(move, { board, nameOf });
    default:
      return unknownMoveInWords(move satisfies never);
  }
}

/** Advice as a whole sentence. Not every language ends one with this full stop. */
export const adviceText = (...told: Parameters<typeof moveInWords>) =>
  t`${{ advice: moveInWords(...told) }}.`;

/** At any depth, since a Boon's target has fields of its own. */
const fieldsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([name, field]) => [name, ...fieldsIn(field)])
    : [];

/** Whatever the order of their fields. A piece is the same whether or not it is marked as free. */
export function isSameMove(one: Move, other: Move): boolean {
  const fields = fieldsIn([one, other]).filter((name) => name !== 'free');
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}
