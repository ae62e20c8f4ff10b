import { useCallback, useState } from 'react';
import { readStored, writeStored } from '../ui/stored';
import { dismissToast, showToast } from '../ui/toasts';

export type Look = '2d' | '3d';

/** The name of the choice, in an address and in storage. */
const KEY = 'board';

const EXCUSES = {
  unsupported: 'This browser has no working WebGL',
  lost: 'The browser stopped drawing it',
  unloaded: 'It could not be loaded',
};

export type Failure = keyof typeof EXCUSES;

const isLook = (text: string | undefined) => text === '2d' || text === '3d';

/** An address overrides what the browser remembers. */
export function lookWanted(query: string, remembered: string | null): Look {
  const wishes = [new URLSearchParams(query).get(KEY), remembered];
  return wishes.map((wish) => wish?.trim().toLowerCase()).find(isLook) ?? '2d';
}

/** Whether the board is in 2D or 3D. A failure of 3D is not remembered, so a later visit tries again. */
export function useLook() {
  const [look, setLook] = useState(() => lookWanted(location.search, readStored(KEY)));

  const choose = (chosen: Look) => {
    // Left in the address, the override would undo this choice at the next refresh.
    const address = new URL(location.href);
    address.searchParams.delete(KEY);
    history.replaceState(null, '', address);
    writeStored(KEY, chosen);
    dismissToast(KEY);
    setLook(chosen);
  };

  const fallBack = useCallback((failure: Failure) => {
    setLook('2d');
    showToast({
      key: KEY,
      icon: 'warning',
      title: 'No 3D board.',
      text: `${EXCUSES[failure]}, so the match goes on in 2D.`,
      lingers: true,
    });
  }, []);

  return { look, choose, fallBack };
}
