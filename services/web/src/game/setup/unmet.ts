import { t } from '@lingui/core/macro';
import type { Unmet, UnmetPlace } from '@/api/protocol';
import { supplyName } from '@/game/words/words';

const CONSTRAINTS: Partial<Record<string, (where: string) => string>> = {
  adjacent_red: (where) => t`6s or 8s touch: ${where}.`,
  adjacent_equal: (where) => t`Equal numbers touch: ${where}.`,
  two_by_twelve: (where) => t`A 2 touches a 12: ${where}.`,
  same_terrain: (where) => t`Like terrain touches: ${where}.`,
  harbor_own_supply: (where) => t`A harbor touches its own supply: ${where}.`,
  uneven_pips: (where) => t`A supply is over two pips from its share: ${where}.`,
  unequal_starts: (where) => t`Worth less than the best start: ${where}.`,
  missing_supply: (where) => t`Without all five supplies: ${where}.`,
  unequal_reds: (where) => t`On fewer 6s and 8s than another start: ${where}.`,
  aimless_trail: (where) => t`A Trail has no free site of its own: ${where}.`,
  harbor_start: (where) => t`A Camp had to go on a harbor: ${where}.`,
};

function placeName(place: UnmetPlace): string {
  switch (place.type) {
    case 'hexes':
      return t`at [${{ one: place.one.join() }}] and [${{ other: place.other.join() }}]`;
    case 'harbor':
      return t`at ${{ edge: place.edge }}`;
    case 'supply':
      return supplyName(place.supply);
    case 'start':
      return t`start ${{ turn: place.turn }}`;
  }
}

/** A constraint that a deal falls short of, and where. */
export function unmetText({ code, values, message }: Unmet): string {
  const say = CONSTRAINTS[code];
  if (!say || !values) return message;
  const [first, more] = [placeName(values.first), values.more];
  return say(more === 0 ? first : t`${first}, and ${more} more`);
}
