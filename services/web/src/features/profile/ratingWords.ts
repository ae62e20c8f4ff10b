import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Mode } from '@/api/protocol';

export const RATING_WORDS: Record<Mode, Record<'name' | 'history', MessageDescriptor>> = {
  classic: { name: msg`Rating`, history: msg`Rating over time` },
  siege: { name: msg`Siege rating`, history: msg`Siege rating over time` },
  duel: { name: msg`Duel rating`, history: msg`Duel rating over time` },
};
