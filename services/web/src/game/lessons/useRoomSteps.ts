import { useLimits } from '@/api/requests/rules';
import { useSession } from '@/game/room/session';
import { stepsOf } from './lessons';
import type { Topic } from './topics';

/** A lesson with this room's own numbers. Empty until they are known. */
export function useRoomSteps(topic: Topic) {
  const { ruleset: rules, settings } = useSession().room;
  const limits = useLimits();
  return rules && limits ? stepsOf(topic, { rules, limits, options: settings.options }) : [];
}
