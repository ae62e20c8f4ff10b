import type { Ending } from '@/api/protocol';

export const ENDINGS: Record<Ending, string> = {
  points: 'Won on points',
  last_one_left: 'Won as the last one left',
  turn_limit: 'Stopped by the turn limit',
  abandoned: 'Called off',
};
