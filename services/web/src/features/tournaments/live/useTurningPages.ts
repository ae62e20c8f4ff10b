import { useEffect, useEffectEvent } from 'react';
import type { Page } from '@/api/protocol';
import type { Loaded } from '@/api/requests/useLoaded';

export const PAGE_SHOWN_MS = 10_000;

/** Turns a list's pages by itself, and after the last one starts again. */
export function useTurningPages(page: Loaded<Page<unknown>>, turnTo: (offset: number) => void) {
  const turn = useEffectEvent(() => turnTo(page.value?.next ?? 0));
  useEffect(() => {
    const timer = setInterval(() => turn(), PAGE_SHOWN_MS);
    return () => clearInterval(timer);
  }, []);
}
