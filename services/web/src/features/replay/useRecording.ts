import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { ReplayPage, Seat } from '@/api/protocol';
import { FOREVER, useAccountKey } from '@/api/requests/useLoaded';
import { asPlayerOf } from './parts/asPlayerOf';
import { joined } from './parts/recording';

const ROUTE = '/matches/{id}/replay';

const wholeOf = ({ pages }: { pages: ReplayPage[] }) => pages.reduce(joined);

/** A match from one point of view. It grows page by page, and views once fetched are kept. */
export function useRecording(id: string, seat: Seat | null, wanted = true) {
  const { data, error, hasNextPage, isFetching, fetchNextPage, refetch } = useInfiniteQuery({
    ...FOREVER,
    queryKey: useAccountKey(ROUTE, id, seat),
    queryFn: ({ pageParam: from }) =>
      asPlayerOf(id, (by) =>
        by('get', ROUTE, { params: { path: { id }, query: { seat: seat ?? undefined, from } } }),
      ),
    initialPageParam: 0,
    getNextPageParam: ({ next }: ReplayPage) => next,
    select: wholeOf,
    enabled: wanted,
    structuralSharing: false,
  });
  useEffect(() => {
    if (wanted && hasNextPage && !isFetching && !error) void fetchNextPage();
  }, [wanted, hasNextPage, isFetching, error, fetchNextPage, data]);
  return {
    recording: wanted ? data : undefined,
    refusal: error?.refusal,
    reload: () => void (data ? fetchNextPage() : refetch()),
  };
}
