import { useCallback, useState } from 'react';
import { readStored, writeStored } from '@/ui/stored';
import { dismissToast, showToast } from '@/ui/toasts';

export type BoardMode = '2d' | '3d';

/** The name of the choice, in an address and in storage. */
const KEY = 'board';

const FAILURE_TEXTS = {
  unsupported: 'This browser has no working WebGL',
  lost: 'The browser stopped drawing it',
  unloaded: 'It could not be loaded',
};

export type Failure = keyof typeof FAILURE_TEXTS;

const isBoardMode = (text: string | undefined) => text === '2d' || text === '3d';

/** An address overrides what the browser remembers. */
export function wantedMode(query: string, remembered: string | null): BoardMode {
  const wanted = [new URLSearchParams(query).get(KEY), remembered];
  return wanted.map((each) => each?.trim().toLowerCase()).find(isBoardMode) ?? '2d';
}

/** Whether the board is in 2D or 3D. A failure of 3D is not remembered, so a later visit tries again. */
export function useBoardMode() {
  const [mode, setMode] = useState(() => wantedMode(location.search, readStored(KEY)));

  const choose = (chosen: BoardMode) => {
    // Left in the address, the override would undo this choice at the next refresh.
    const address = new URL(location.href);
    address.searchParams.delete(KEY);
    history.replaceState(null, '', address);
    writeStored(KEY, chosen);
    dismissToast(KEY);
    setMode(chosen);
  };

  const fallBack = useCallback((failure: Failure) => {
    setMode('2d');
    showToast({
      key: KEY,
      icon: 'warning',
      title: 'No 3D board.',
      text: `${FAILURE_TEXTS[failure]}, so the match goes on in 2D.`,
      lingers: true,
    });
  }, []);

  return { mode, choose, fallBack };
}
