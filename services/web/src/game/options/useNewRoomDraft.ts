import type { MapInfo, RoomOptions } from '@/api/protocol';
import { useGet } from '@/api/requests/useLoaded';
import { mapNamed, sharedIdIn } from '@/game/maps/facts';
import { useCatalog, type RoomDraft } from './terms';

/** The draft of a room that is yet to be made, once all is known about its map, which may be a file's. */
export function useNewRoomDraft(
  options: RoomOptions,
  ofFile?: MapInfo,
): { roomDraft?: RoomDraft; lacksMap?: boolean } {
  const catalog = useCatalog();
  const id = sharedIdIn(options.map);
  const shared = useGet('/maps/{id}', { path: { id: Number(id) } }, { enabled: id !== undefined });
  if (!catalog || (id && shared.pending)) return {};
  const map = id
    ? shared.value?.info
    : mapNamed(options.map, [...catalog.maps, ...(ofFile ? [ofFile] : [])]);
  return map ? { roomDraft: { ...catalog, options, map, seated: 1 } } : { lacksMap: true };
}
