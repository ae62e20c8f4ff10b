import { navigate as changeAddress, useLocationProperty } from 'wouter/use-browser-location';

/** Fields of the query that are for the whole visit, and no part of any page's own address. */
const SWITCHES = ['debug', 'board', 'lang'] as const;
type Switch = (typeof SWITCHES)[number];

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
  changeAddress(withSwitches(path), { replace, state: { fromRoom } });
  if (!keepScroll) scrollTo(0, 0);
}

/** Keeps the address true to the page, with no step in the history. */
export const rewriteAddress = (path: string) =>
  history.replaceState(history.state, '', withSwitches(path));

const currentAddress = () => location.pathname + location.search + location.hash;

/** Left in the address, a switch would undo the reader's choice at the next refresh. */
export function dropSwitch(name: Switch) {
  const address = withFields(currentAddress(), (fields) =>
    fields.filter((field) => nameOf(field) !== name),
  );
  history.replaceState(history.state, '', address);
}

/** The path, query and fragment of the page in view, without the switches. */
export const useAddress = () => useLocationProperty(() => withoutSwitches(currentAddress()));

export const useFragment = () => useLocationProperty(() => location.hash);

export const useQueryField = (name: string) =>
  useLocationProperty(() => new URLSearchParams(location.search).get(name));

/** Keeps a choice in the address, so that it is still there on the way back from another page. */
export function setQueryField(name: string, value: string | null) {
  const query = new URLSearchParams(location.search);
  const address = withQuery(location.pathname, { ...Object.fromEntries(query), [name]: value });
  navigate(address, { replace: true, keepScroll: true });
}

export const useSwitch = (name: Switch) => useQueryField(name);

export const useFromRoom = () =>
  useLocationProperty(() => (history.state as Navigation | null)?.fromRoom);

/** Adds those of the parameters that have a value. */
export function withQuery(
  path: string,
  query: Record<string, string | number | boolean | null | undefined>,
) {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}
