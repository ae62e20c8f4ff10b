import type { RoomMode } from '@/api/protocol';
import { TEAM_SEATS } from './teams';

const SEATS: Partial<Record<RoomMode, number[]>> = {
  duel: [2],
  teams: TEAM_SEATS,
  eight_seats: [7, 8],
};

export const seatsOfMode = (mode: RoomMode) => SEATS[mode] ?? [2, 3, 4, 5, 6];
