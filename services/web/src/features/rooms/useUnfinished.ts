import { useAccount } from '@/api/account/session';
import { send } from '@/api/http/http';
import { isRefusal } from '@/api/http/refused';
import type { Place } from '@/api/protocol';
import { useLimits } from '@/api/requests/rules';
import { useGet, useLoaded } from '@/api/requests/useLoaded';
import { forgetPlace, usePlaces, type Place as KeptPlace } from '@/api/storage/places';

/** No notice says that a turn has come. */
const RELOAD_MS = 20_000;

/** After these, a token opens nothing any more. */
const GONE = ['unknown_room', 'room_closed', 'bad_token'];

/** One after another, so that a long list stays within the server's rate of requests. */
async function lookUp(kept: KeptPlace[]): Promise<Place[]> {
  const found: Place[] = [];
  for (const { code, token } of kept) {
    try {
      found.push(await send('get', '/rooms/{code}/place', { params: { path: { code } }, token }));
    } catch (error) {
      if (GONE.some((fault) => isRefusal(error, fault))) forgetPlace(code);
    }
  }
  return found;
}

/** Those that this browser holds as a guest. Looking at them takes none of them up. */
function useGuestPlaces(): Place[] {
  const kept = usePlaces().filter(({ ofAccount }) => !ofAccount);
  const serverTells = useLimits()?.aside_ms !== undefined;
  const { value = [] } = useLoaded(['/rooms/{code}/place'], () => lookUp(kept), {
    enabled: serverTells && kept.length > 0,
    refetchInterval: RELOAD_MS,
  });
  return value.filter((place) => kept.some(({ code }) => code === place.code));
}

const isAside = (place: Place) => place.aside_until !== undefined;

/** The visitor's rooms that are not over: those that are going on, and then those put aside, the latest first. */
export function useUnfinished(): Place[] {
  const signedIn = useAccount() !== null;
  const { value } = useGet('/me/rooms', {}, { enabled: signedIn, refetchInterval: RELOAD_MS });
  const byCode = new Map(
    [...(value?.items ?? []), ...useGuestPlaces()].map((each) => [each.code, each]),
  );
  const places = [...byCode.values()].filter(({ stage }) => stage !== 'post_game');
  return [
    ...places.filter((place) => !isAside(place)),
    ...places
      .filter(isAside)
      .sort((one, other) => (other.aside_until ?? 0) - (one.aside_until ?? 0)),
  ];
}
