import { useLayoutEffect, useRef } from 'react';

/** How far from the end a reader may be and still count as following it. */
const SLACK_PX = 30;

/** Keeps a scrolling list at its newest line, unless the reader has scrolled back. */
export function useStickToEnd<T extends HTMLElement>(content: unknown) {
  const list = useRef<T>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const follow = () => {
      if (following.current) element.scrollTop = element.scrollHeight;
    };
    let lastTop = element.scrollTop;
    const notePosition = () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < SLACK_PX;
      // Only a move upwards is the reader's: the end also recedes when the list's box shrinks.
      if (atEnd || element.scrollTop < lastTop) following.current = atEnd;
      lastTop = element.scrollTop;
    };
    follow();
    const resizes = new ResizeObserver(follow);
    resizes.observe(element);
    element.addEventListener('scroll', notePosition);
    return () => {
      resizes.disconnect();
      element.removeEventListener('scroll', notePosition);
    };
  }, [content]);

  return list;
}
