import { useState } from 'react';
import type { MapFile, RoomOptions, Settings } from '@/api/protocol';
import { mapNamed } from '@/game/maps/facts';
import { useCatalog, type RoomDraft } from '@/game/options/terms';
import { useSession } from '@/game/room/session';

export interface SettingsForm {
  settings: Settings;
  options: RoomOptions;
  /** Undefined until the server's maps and limits have come. */
  roomDraft: RoomDraft | undefined;
  /** Everybody but the host only reads. */
  disabled: boolean;
  /** Each resolves to whether the room took the change. */
  configure: (change: Partial<Settings>) => Promise<boolean>;
  choose: (change: Partial<RoomOptions>) => Promise<boolean>;
  replace: (options: RoomOptions, map?: MapFile) => Promise<boolean>;
}

export function useSettings(): SettingsForm {
  const { room, isHost, send } = useSession();
  const catalog = useCatalog();
  // Each change sends all the settings, so a quick second change must build on the first.
  const [unanswered, setUnanswered] = useState<Settings | null>(null);
  const settings = unanswered ?? room.settings;
  const { options } = settings;

  const configure = async (change: Partial<Settings>, map?: MapFile) => {
    const wanted = { ...settings, ...change };
    setUnanswered(wanted);
    const accepted = await send({ type: 'configure', settings: wanted, map_file: map });
    setUnanswered((latest) => (latest === wanted ? null : latest));
    return accepted;
  };

  return {
    settings,
    options,
    roomDraft: catalog && {
      ...catalog,
      options,
      map: mapNamed(options.map, catalog.maps) ?? room.map,
      seated: room.players.length,
    },
    disabled: !isHost,
    configure,
    choose: (change) => configure({ options: { ...options, ...change } }),
    replace: (whole, map) => configure({ options: whole }, map),
  };
}
