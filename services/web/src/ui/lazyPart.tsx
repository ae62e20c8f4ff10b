import { lazy, type ComponentType } from 'react';
import { Problem } from './fields';

/** A part of a page that is fetched when it is needed. Without it, the rest of the page stays. */
export function lazyPart<Props>(load: () => Promise<ComponentType<Props>>, name: string) {
  const Missing = () => <Problem>{`${name} could not be loaded. Refresh to try again.`}</Problem>;
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Missing) }));
}
