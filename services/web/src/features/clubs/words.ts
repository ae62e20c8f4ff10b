import { plural } from '@lingui/core/macro';

export const memberCount = (count: number) =>
  plural(count, { one: '# member', other: '# members' });
