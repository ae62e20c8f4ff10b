import { t } from '@lingui/core/macro';
import { lazy, type ComponentType } from 'react';
import { withItsTexts } from './language/languages';
import { Problem } from './Problem';

const Missing = () => (
  <Problem>{t`This could not be loaded. Reload the page to try again.`}</Problem>
);

/** A part of a page that is fetched when it is needed. Without it, the rest of the page stays. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({
    default: await withItsTexts(load()).catch((): ComponentType<Props> => Missing),
  }));
}
