import type { Status } from '@/api/protocol';

export const STATUS_NAMES: Record<Status, string> = {
  online: 'Online',
  away: 'Away',
  do_not_disturb: 'Do not disturb',
  offline: 'Offline',
};
