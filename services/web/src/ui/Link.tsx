import type { ComponentProps, MouseEvent } from 'react';
import { navigate } from './history';

/** A link to one of the client's own pages, followed without loading the client again. */
export function Link({ href, onClick, ...anchor }: ComponentProps<'a'> & { href: string }) {
  const follow = (event: MouseEvent<HTMLAnchorElement>) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onClick?.(event);
    navigate(href);
  };
  return <a href={href} onClick={follow} {...anchor} />;
}
