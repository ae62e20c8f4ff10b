// Whom this browser does not want to read, room by room. The server never hears of it.
import { readStoredList, useStoredList, writeStored } from '@/ui/stored';

const MUTES_MAX = 200;

export interface Mute {
  room: string;
  speaker: string;
  name: string;
}

const others = ({ room, speaker }: Mute) =>
  readStoredList<Mute>('mutes').filter((each) => each.room !== room || each.speaker !== speaker);
const save = (mutes: Mute[]) => writeStored('mutes', JSON.stringify(mutes.slice(-MUTES_MAX)));

export const mute = (added: Mute) => save([...others(added), added]);

export const unmute = (removed: Mute) => save(others(removed));

export const useMutes = (code: string) =>
  useStoredList<Mute>('mutes').filter(({ room }) => room === code);
