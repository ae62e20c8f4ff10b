import { useSyncExternalStore } from 'react';

/** Fields of the query that are for the whole visit, and no part of any page's own address. */
const SWITCHES = ['debug', 'board'] as const;

const nameOf = (field: string) => field.split('=')[0];
const isSwitch = (field: string) => SWITCHES.some((name) => name === nameOf(field));
const fieldsOf = (query: string) => query.replace(/^\?/, '').split('&').filter(Boolean);

/** As text, because `URL` would spell the other fields its own way. */
function withFields(address: string, change: (fields: string[]) => string[]): string {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(address) ?? [];
  const fields = change(fieldsOf(query));
  return path + (fields.length > 0 ? `?${fields.join('&')}` : '') + fragment;
}

export const withoutSwitches = (address: string) =>
  withFields(address, (fields) => fields.filter((field) => !isSwitch(field)));

/** Adds those switches of `query` that the address does not set itself. */
export const withSwitches = (address: string, query = location.search) =>
  withFields(address, (own) => [
    ...own,
    ...fieldsOf(query).filter(
      (field) => isSwitch(field) && !own.map(nameOf).includes(nameOf(field)),
    ),
  ]);

interface Navigation {
  replace?: boolean;
  keepScroll?: boolean;
  /** The room that the player stays in meanwhile. It outlasts a refresh, but is in no copied link. */
  fromRoom?: string;
}

export function navigate(path: string, { replace, keepScroll, fromRoom }: Navigation = {}) {
  if (replace) history.replaceState({ fromRoom }, '', withSwitches(path));
  else history.pushState({ fromRoom }, '', withSwitches(path));
  dispatchEvent(new PopStateEvent('popstate'));
  if (!keepScroll) scrollTo(0, 0);
}

function subscribe(listener: () => void) {
  addEventListener('popstate', listener);
  return () => removeEventListener('popstate', listener);
}

/** The path, query and fragment of the page in view, without the switches. */
export const useAddress = () =>
  useSyncExternalStore(subscribe, () =>
    withoutSwitches(location.pathname + location.search + location.hash),
  );

export const useSwitch = (name: (typeof SWITCHES)[number]) =>
  useSyncExternalStore(subscribe, () => new URLSearchParams(location.search).get(name));

export const useFromRoom = () =>
  useSyncExternalStore(subscribe, () => (history.state as Navigation | null)?.fromRoom);
