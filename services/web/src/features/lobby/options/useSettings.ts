import { useState } from 'react';
import type { MapFile, RoomOptions, Settings } from '@/api/protocol';
import { useSession } from '@/game/room/session';
import { withSeats } from './startingSupplies';

export interface SettingsForm {
  settings: Settings;
  options: RoomOptions;
  /** Everybody but the host only reads. */
  disabled: boolean;
  /** Each resolves to whether the room took the change. */
  configure: (change: Partial<Settings>) => Promise<boolean>;
  choose: (change: Partial<RoomOptions>, map?: MapFile) => Promise<boolean>;
}

export function useSettings(): SettingsForm {
  const { room, isHost, send } = useSession();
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

  const choose = (change: Partial<RoomOptions>, map?: MapFile) => {
    const seats = change.seats ?? options.seats;
    const starting_supplies = withSeats(options.starting_supplies, options.seats, seats);
    return configure({ options: { ...options, starting_supplies, ...change } }, map);
  };

  return { settings, options, disabled: !isHost, configure, choose };
}
