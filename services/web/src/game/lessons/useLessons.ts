import { useEffect, useRef } from 'react';
import { useSession } from '@/game/room/session';
import { addToStoredList, useStoredList } from '@/ui/stored';
import { topicsOf, type Topic } from './topics';

const KEY = 'lessonsSeen';

/** Somebody who plays on for this many rounds beside a lesson has no need of it. */
const ROUNDS_SHOWN = 2;

export const markSeen = (topic: Topic) => addToStoredList(KEY, topic);

export function useRoomTopics(): Topic[] {
  const { room } = useSession();
  return topicsOf(room.ruleset?.modules, room.settings.options);
}

/** The first of the room's lessons that this browser has not seen. Spectators are left in peace. */
export function useDueLesson(): Topic | undefined {
  const { me, match } = useSession();
  const [topics, seen] = [useRoomTopics(), useStoredList<Topic>(KEY)];
  const topic = me ? topics.find((each) => !seen.includes(each)) : undefined;

  const round = match ? match.turn / match.seats.length : 0;
  const shown = useRef({ topic, since: round });
  useEffect(() => {
    if (shown.current.topic !== topic) shown.current = { topic, since: round };
    else if (topic && round - shown.current.since > ROUNDS_SHOWN) markSeen(topic);
  }, [topic, round]);

  return topic;
}
