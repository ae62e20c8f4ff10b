import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { Status } from '@/api/protocol';

export const STATUS_NAMES: Record<Status, MessageDescriptor> = {
  online: msg`Online`,
  away: msg`Away`,
  do_not_disturb: msg`Busy`,
  offline: msg`Offline`,
};

export const statusName = (status: Status) => t(STATUS_NAMES[status]);
