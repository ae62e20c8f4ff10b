// Which language the pages are in. Each catalog is fetched only when it is used.

import type { Messages } from '@lingui/core';
import { dropSwitch } from '../history';
import { readStored, writeStored } from '../stored';
import { i18n } from './i18n';

const KEY = 'language';
const SOURCE = 'en';
/** Not offered, but `?lang=en-XA` shows it. */
const PSEUDO = 'en-XA';

const PARTS = {
  first: import.meta.glob<Messages>('/locales/*.po', { query: '?first', import: 'messages' }),
  rest: import.meta.glob<Messages>('/locales/*.po', { query: '?rest', import: 'messages' }),
};
/** The first page needs only the first part of a catalog. */
const wantedParts = new Set([PARTS.first]);

export const LANGUAGES = Object.keys(PARTS.first).map((path) => path.replace(/^.*\/|\.po$/g, ''));

/** As its speakers write it in a menu. */
export function nameOfLanguage(tag: string) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./u, (first) => first.toUpperCase());
}

const primary = (tag: string) => tag.trim().toLowerCase().split('-')[0];

/** The first of these that has a catalog, whatever its region. */
export function bestLanguage(tags: readonly (string | null)[]): string {
  const found = tags.map((tag) =>
    tag === PSEUDO ? tag : LANGUAGES.find((each) => tag && primary(each) === primary(tag)),
  );
  return found.find(Boolean) ?? SOURCE;
}

async function catalogOf(language: string): Promise<Messages> {
  if (language === PSEUDO) return (await import('./pseudo')).pseudoCatalog(await catalogOf(SOURCE));
  const parts = await Promise.all(
    [...wantedParts].map(async (part) => part[`/locales/${language}.po`]?.()),
  );
  return Object.assign({}, ...parts) as Messages;
}

/** The browser's own region decides how dates and numbers are written, if it is of this language. */
function formatsOf(language: string): string {
  // Greek, so that what `Intl` writes is not taken for English that was left behind.
  if (language === PSEUDO) return 'el';
  return navigator.languages.find((tag) => primary(tag) === primary(language)) ?? language;
}

let wanted = SOURCE;

async function activate(language: string) {
  const [before, partCount] = [wanted, wantedParts.size];
  wanted = language;
  const messages = await catalogOf(language).catch((error: unknown) => {
    wanted = before;
    throw error;
  });
  // Another language has been chosen meanwhile, or more of this one is needed.
  if (language !== wanted || partCount !== wantedParts.size) return activate(wanted);
  if (
    language === i18n.locale &&
    Object.keys(messages).length === Object.keys(i18n.messages).length
  )
    return;
  document.documentElement.lang = language;
  i18n.loadAndActivate({ locale: language, locales: [formatsOf(language)], messages });
}

/** Goes around the `import()` of a page, or of a part of one. */
export async function withItsTexts<T>(loading: Promise<T>): Promise<T> {
  wantedParts.add(PARTS.rest);
  return (await Promise.all([loading, activate(wanted)]))[0];
}

/** An address overrides what was chosen, and that overrides the browser's own languages. */
export function loadLanguage() {
  const inAddress = new URLSearchParams(location.search).get('lang');
  return activate(bestLanguage([inAddress, readStored(KEY), ...navigator.languages]));
}

export async function chooseLanguage(language: string) {
  await activate(language);
  writeStored(KEY, language);
  dropSwitch('lang');
}
