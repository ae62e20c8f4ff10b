import type { MessageDescriptor } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { lazy, type ComponentType } from 'react';
import { withItsTexts } from './language/languages';
import { Problem } from './Problem';

/** A part of a page that is fetched when it is needed. Without it, the rest of the page stays. */
export function lazyPart<Props>(
  load: () => Promise<ComponentType<Props>>,
  missing: MessageDescriptor,
) {
  const Missing = () => <Problem>{t(missing)}</Problem>;
  return lazy(async () => ({
    default: await withItsTexts(load()).catch((): ComponentType<Props> => Missing),
  }));
}
