import { navigate, useAddress } from '@/ui/history';

/** A choice that is kept in the address, so that it is still there on the way back from a table. */
export function useQueryField(name: string) {
  const { pathname, searchParams } = new URL(useAddress(), location.origin);
  const set = (value: string | null) => {
    const query = new URLSearchParams(searchParams);
    if (value === null) query.delete(name);
    else query.set(name, value);
    navigate(query.size > 0 ? `${pathname}?${query}` : pathname, {
      replace: true,
      keepScroll: true,
    });
  };
  return [searchParams.get(name), set] as const;
}
