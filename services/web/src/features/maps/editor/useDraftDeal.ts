import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { send } from '@/api/http/http';
import type { MapFile } from '@/api/protocol';
import { FOREVER, useLoaded } from '@/api/requests/useLoaded';
import { freshSeed } from '@/game/setup/choices';
import { useDebounced } from '@/ui/useDebounced';
import { faultOf } from './faults';

const DEBOUNCE_MS = 500;

/** One way in which the server would fill in the map, or why it cannot. */
export function useDraftDeal(file: MapFile) {
  const [seed, setSeed] = useState(freshSeed);
  // The name changes no deal.
  const text = JSON.stringify({ ...file, name: undefined });
  const debounced = useDebounced(text, DEBOUNCE_MS);
  const blank = file.hexes.length === 0;
  const query = { start: 'draft', seed } as const;
  const { value, refusal, pending, reload } = useLoaded(
    ['/setups', seed, text],
    () => send('post', '/setups', { params: { query }, file: new Blob([text]) }),
    { ...FOREVER, enabled: !blank && debounced === text, placeholderData: keepPreviousData },
  );
  return {
    blank,
    setup: blank ? undefined : value,
    fault: refusal && faultOf(refusal, file),
    pending,
    retry: refusal?.retryable ? reload : undefined,
    reroll: () => setSeed(freshSeed()),
  };
}

export type DraftDeal = ReturnType<typeof useDraftDeal>;
