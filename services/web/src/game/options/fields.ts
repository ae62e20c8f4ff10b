import type { RoomOptions } from '@/api/protocol';

/** What the fields for options need, in a room or in the plan of a tournament. */
export interface OptionFields {
  options: RoomOptions;
  disabled?: boolean;
  choose: (change: Partial<RoomOptions>) => unknown;
}
