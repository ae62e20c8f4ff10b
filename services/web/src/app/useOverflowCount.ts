import { useLayoutEffect, useState, type RefObject } from 'react';
import { i18n } from '@/ui/language/i18n';

/**
 * How many items a row must give up to fit, and at most `most`. The row's width must not depend on
 * its items.
 */
export function useOverflowCount(row: RefObject<HTMLElement | null>, most: number): number {
  // A new object even for the same count, so that the row is measured again.
  const [tried, setTried] = useState({ count: 0 });

  useLayoutEffect(() => {
    const { scrollWidth = 0, clientWidth = 0 } = row.current ?? {};
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only the drawn row can be measured.
    if (scrollWidth > clientWidth && tried.count < most) setTried({ count: tried.count + 1 });
  }, [row, most, tried]);

  useLayoutEffect(() => {
    const beginAgain = () => setTried({ count: 0 });
    const resizes = new ResizeObserver(beginAgain);
    if (row.current) resizes.observe(row.current);
    void document.fonts.ready.then(beginAgain);
    const stopListening = i18n.on('change', beginAgain);
    return () => {
      resizes.disconnect();
      stopListening();
    };
  }, [row]);

  return tried.count;
}
