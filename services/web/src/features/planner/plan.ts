// A plan is all that decides a setup. The planner keeps it nowhere but in its address.
import type { MapInfo, MapName } from '@/api/protocol';
import { builtInName, islandRadius, seatsIn, sharedIdIn, USUAL_SEATS } from '@/game/maps/facts';
import { PLANNER_PATH } from '@/game/routes/routes';
import { fittedTo, type SetupChoices } from '@/game/setup/choices';
import { withQuery } from '@/ui/history';

export interface Plan extends SetupChoices {
  map: MapName;
  seed: string;
  /** A user's map, packed. It travels in the fragment, which no server limits in length. */
  file?: string;
}

/** What the address says, leaving out whatever it lacks or has wrong. */
export function readAddress(
  address: string,
  seedChars?: number,
): Partial<Plan> & Pick<Plan, 'map'> {
  const { searchParams: query, hash } = new URL(address, 'http://localhost');
  const oneOf = <T extends string | number | boolean>(name: string, values: readonly T[]) =>
    values.find((value) => String(value) === query.get(name));
  const file = new URLSearchParams(hash.slice(1)).get('file') || undefined;
  const shared = sharedIdIn(query.get('map'));
  const named = shared ? `shared:${shared}` : builtInName(query.get('map'));
  return {
    map: file ? 'custom' : (named ?? 'classic'),
    file,
    seed: [...(query.get('seed')?.trim() ?? '')].slice(0, seedChars).join('') || undefined,
    seats: seatsIn(query.get('seats')),
    start: oneOf('start', ['fair', 'draft'] as const),
    layout: oneOf('layout', ['balanced', 'shuffled'] as const),
    harbors: oneOf('harbors', ['frame', 'shuffled'] as const),
    harbor_starts: oneOf('harbor_starts', [true, false]),
  };
}

/** A scenario has a size for any number of seats, and the others only have a limit. */
const isMadeForItsSeats = ({ name, module }: MapInfo) =>
  !!builtInName(name) && !islandRadius(name) && !module;

/** Fills in the defaults, and holds the choices to what the map allows. */
export function completed(asked: Partial<Plan>, map: MapInfo, spareSeed: string): Plan {
  const plan: Plan = {
    map: map.name,
    file: asked.file,
    seed: asked.seed ?? spareSeed,
    seats: asked.seats ?? (isMadeForItsSeats(map) ? map.seats : USUAL_SEATS),
    start: asked.start ?? 'fair',
    layout: asked.layout ?? 'balanced',
    harbors: asked.harbors ?? 'frame',
    harbor_starts: asked.harbor_starts ?? true,
  };
  return { ...plan, ...fittedTo(map, plan) };
}

/** The same words serve the planner's address and the server's. */
export const queryOf = ({
  map,
  file,
  seats,
  seed,
  start,
  harbor_starts,
  harbors,
  layout,
}: Plan) => ({ map: file ? undefined : map, seats, seed, start, harbor_starts, harbors, layout });

export function addressOf(plan: Plan): string {
  const fragment = plan.file ? `#${new URLSearchParams({ file: plan.file }).toString()}` : '';
  return withQuery(PLANNER_PATH, queryOf(plan)) + fragment;
}
