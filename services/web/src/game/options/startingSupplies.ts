// Starting supplies are bundles by turn position. A position past the end of the list gets none.
import type { Supplies } from '@/api/protocol';
import { NOTHING, total } from '@/game/cards/bundle';

export const bundlesFor = (bundles: Supplies[], seats: number) =>
  Array.from({ length: seats }, (_, position) => bundles[position] ?? NOTHING);

export const sameForAll = (bundles: Supplies[], seats: number) =>
  new Set(bundlesFor(bundles, seats).map(String)).size === 1;

export const tidied = (bundles: Supplies[]) =>
  bundles.some((each) => total(each) > 0) ? bundles : [];

/** Gives the bundle to one position, or to all of them. */
export const withBundle = (
  bundles: Supplies[],
  seats: number,
  to: number | 'all',
  bundle: Supplies,
) =>
  tidied(
    bundlesFor(bundles, seats).map((held, position) =>
      to === 'all' || to === position ? bundle : held,
    ),
  );

/** A bundle that everybody had goes to new seats too. */
export const withSeats = (bundles: Supplies[], before: number, after: number) =>
  sameForAll(bundles, before)
    ? withBundle([], after, 'all', bundles[0] ?? NOTHING)
    : tidied(bundles.slice(0, after));
