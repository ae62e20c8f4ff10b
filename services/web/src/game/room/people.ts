import type { PlayerView, RoomInfo } from '@/api/protocol';

/** Those in the room who are not bots and have not left it, but for the viewer. */
export const otherPeople = ({ players }: RoomInfo, me: PlayerView | null) =>
  players.filter(({ id, bot, left }) => id !== me?.id && !bot && !left);
