import { t } from '@lingui/core/macro';
import type { ComponentProps } from 'react';
import { withSwitches } from './history';

/** A link to one of the client's own pages, for a reader who must not lose a seat or a form. */
export function NewTabLink({ href, children, ...anchor }: ComponentProps<'a'> & { href: string }) {
  return (
    <a href={withSwitches(href)} target="_blank" {...anchor}>
      {children} <span className="visually-hidden">{t`(opens in a new tab)`}</span>
    </a>
  );
}
