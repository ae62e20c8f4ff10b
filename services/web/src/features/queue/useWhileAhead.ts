import { useSiteTime } from '@/api/site/useSiteTime';

/** The time, for as long as it has not come. */
export function useWhileAhead(time: number | undefined): number | undefined {
  const now = useSiteTime();
  return time !== undefined && time > now ? time : undefined;
}
