import { createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { describe, expect, test } from 'vitest';

const config = getConfig();
const [catalog] = await getCatalogs(config);
const english = await catalog.read('en');

const glossaries = import.meta.glob('/locales/glossary.*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The first cell of each row, without the tables' heads. */
const glossaryWords = (locale: string) =>
  [...glossaries[`/locales/glossary.${locale}.md`].matchAll(/^\| ([^|]+)\|.*\n(?!\| -)/gm)]
    .map(([, words]) => words.trim())
    .filter((words) => !words.startsWith('-'));

function partsOf(message: string) {
  const { source, errors } = createCompiledCatalog('en', { message }, { namespace: 'json' });
  expect(errors).toEqual([]);
  return JSON.parse(source).messages.message;
}

/** The names of its placeholders, and its tags. */
function slotsOf(message: string) {
  const names = (parts) =>
    [parts].flat().flatMap((part) =>
      typeof part === 'string'
        ? (part.match(/<\/?\d+\/?>/g) ?? [])
        : [
            part[0],
            ...Object.values(part[2] ?? {})
              .filter(Boolean)
              .flatMap(names),
          ],
    );
  return [...new Set(names(partsOf(message)))].sort();
}

test('the catalogs have the texts of the source (if not, run `npm run extract`)', async () => {
  const texts = (messages) =>
    Object.values(messages)
      .map(({ context, message }) => `${context ?? ''} ${message}`)
      .sort();
  expect(texts(english)).toEqual(texts(await catalog.collect()));
});

test('each placeholder has a name', () => {
  expect(Object.values(english).filter(({ message }) => /\{\d/.test(message))).toEqual([]);
});

describe.each(config.locales.filter((locale) => locale !== 'en'))('%s', async (locale) => {
  const translated = await catalog.read(locale);

  test('has every text', () => {
    const missing = Object.keys(english).filter((id) => !translated[id]?.translation);
    expect(missing.map((id) => english[id].message)).toEqual([]);
  });

  test('keeps each placeholder and tag', () => {
    for (const { message, translation } of Object.values(translated))
      if (translation) expect(slotsOf(translation), message).toEqual(slotsOf(message));
  });

  test('has only plain placeholders in the texts that the server fills in', () => {
    const texts = Object.values(translated).filter(({ context }) =>
      /^(mail|page|notice)\./.test(context ?? ''),
    );
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.filter(({ translation }) => /\{(?!\w+\})/.test(translation))).toEqual([]);
  });

  test('has each word of the English glossary in its own', () => {
    expect(glossaryWords('en')).toContain('Trail');
    expect(glossaryWords(locale)).toEqual(expect.arrayContaining(glossaryWords('en')));
  });
});
