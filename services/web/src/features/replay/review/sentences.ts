// What a review says, in words.
import { plural, t } from '@lingui/core/macro';
import type {
  CostlyDecision,
  MatchView,
  Seat,
  Supplies,
  TurningPoint,
  WhyBetter,
} from '@/api/protocol';
import type { Rules } from '@/api/sockets/olderServer';
import { describeBundle, total } from '@/game/cards/bundle';
import { asChances } from './chances';

/** Luck counts as good or bad from the first, and as very much so from the second. */
const [LUCK_NOTABLE, LUCK_GREAT] = [100, 300];

/** `name` is the player or the team whose chance changed, and `mover` made the move. */
export function turningPointText(point: TurningPoint, name: string, mover: string): string {
  const [before, after] = asChances(point.before, point.after);
  const rose = point.after > point.before;
  switch (point.cause) {
    case 'dice':
      return rose
        ? t`The dice raised ${name}’s chance from ${before} to ${after}.`
        : t`The dice cut ${name}’s chance from ${before} to ${after}.`;
    case 'steal':
      return rose
        ? t`A steal raised ${name}’s chance from ${before} to ${after}.`
        : t`A steal cut ${name}’s chance from ${before} to ${after}.`;
    case 'draw':
      return rose
        ? t`The luck of a draw raised ${name}’s chance from ${before} to ${after}.`
        : t`The luck of a draw cut ${name}’s chance from ${before} to ${after}.`;
    case 'play':
      if (mover === name)
        return rose
          ? t`${name}’s own play raised their chance from ${before} to ${after}.`
          : t`${name}’s own play cut their chance from ${before} to ${after}.`;
      return rose
        ? t`${mover}’s play raised ${name}’s chance from ${before} to ${after}.`
        : t`${mover}’s play cut ${name}’s chance from ${before} to ${after}.`;
  }
}

export function luckVerdict(luck: number): string {
  if (luck >= LUCK_GREAT) return t`Very lucky`;
  if (luck >= LUCK_NOTABLE) return t`Lucky`;
  if (luck <= -LUCK_GREAT) return t`Very unlucky`;
  return luck <= -LUCK_NOTABLE ? t`Unlucky` : t`Average luck`;
}

/** The terms that a decision about an offer was about, since its moves name only the offer. */
export function offerText(
  { played, better }: Pick<CostlyDecision, 'played' | 'better'>,
  { offers, active }: Pick<MatchView, 'offers' | 'active'>,
  nameOf: (seat: Seat) => string,
): string | undefined {
  const told = (seat: Seat, give: Supplies, get: Supplies) =>
    total(give) > 0 && total(get) > 0
      ? t`${{ name: nameOf(seat) }} would give ${{ give: describeBundle(give) }} for ${{ get: describeBundle(get) }}.`
      : undefined;
  const moves = [played, ...better];
  const deal = moves.find((move) => move.type === 'close_deal');
  const about = deal ?? moves.find((move) => move.type === 'accept');
  const offer = offers.find(({ id }) => id === about?.offer);
  if (!offer) return undefined;
  if (!deal) return told(active, offer.give, offer.get);
  const answer = offer.replies.find(({ seat }) => seat === deal.with)?.answer;
  return answer?.type === 'countered'
    ? told(deal.with, answer.give, answer.get)
    : told(deal.with, offer.get, offer.give);
}

export function reasonText(
  reason: WhyBetter,
  rules: Rules,
  nameOf: (seat: Seat) => string,
): string {
  switch (reason.type) {
    case 'wins':
      return t`The better move wins the match in this turn.`;
    case 'points': {
      const count = reason.more;
      return plural(count, {
        one: 'The better move scores # point more in this turn.',
        other: 'The better move scores # points more in this turn.',
      });
    }
    case 'yield': {
      const count = reason.more;
      return plural(count, {
        one: 'The better move yields more often: it leaves # pip more that the Warden does not stop.',
        other:
          'The better move yields more often: it leaves # pips more that the Warden does not stop.',
      });
    }
    case 'mix':
      return t`The better move gives a mix of supplies and harbors that pays for things sooner.`;
    case 'room':
      return t`The better move leaves better sites within reach.`;
    case 'longest_trail':
      return t`The better move does more in the race for the Longest Trail.`;
    case 'cards':
      return rules.siege
        ? t`The better move leaves better Boons in hand.`
        : t`The better move leaves better Development Cards, or does more for the Largest Army.`;
    case 'hand':
      return t`The better move leaves a hand that is nearer to the next purchase.`;
    case 'hand_limit':
      return t`The better move leaves few enough cards to lose none to a 7.`;
    case 'defence':
      return t`The better move prepares more for the Horde.`;
    case 'tracks':
      return t`The better move goes further on the tracks.`;
    case 'scenario':
      return t`The better move comes nearer to what this scenario rewards.`;
    case 'rival':
      return t`The better move holds ${{ name: nameOf(reason.seat) }} back more, or helps them less.`;
    case 'partner':
      return t`The better move does more for the partner, ${{ name: nameOf(reason.seat) }}.`;
  }
}
