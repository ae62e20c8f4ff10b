// What there are lessons on, and which of them a room calls for.
import { t } from '@lingui/core/macro';
import type { Module, RoomOptions } from '@/api/protocol';
import { moduleName, SCENARIOS } from '@/game/modules/modules';

/** In the order in which they are taught: what changes a match most comes first. */
export const TOPICS = [
  ...SCENARIOS,
  'duel',
  'teams',
  'eight_seats',
  'hidden_bank',
  'time_bank',
] as const;

export type Topic = (typeof TOPICS)[number];

export const topicName = (topic: Topic) =>
  topic === 'time_bank' ? t`Time bank` : moduleName(topic);

export function topicsOf(modules: Module[] = [], { time_bank }: Partial<RoomOptions>): Topic[] {
  return TOPICS.filter((topic) => {
    if (topic === 'time_bank') return time_bank;
    // The Duel's own lesson tells of its bank.
    if (topic === 'hidden_bank' && modules.includes('duel')) return false;
    return modules.includes(topic);
  });
}
