import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { expect, test } from 'vitest';
import { textOf } from '../testing/render';
import { i18n } from './i18n';
import { bestLanguage } from './languages';
import { pseudoCatalog } from './pseudo';

test.each([
  [['de-AT', 'en'], 'de'],
  [[null, 'tlh', ' DE '], 'de'],
  [['en-US', 'de'], 'en'],
  [['es-419'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN', 'en'], 'zh-Hans'],
  [['tlh'], 'en'],
])('%j is served in %s', (tags, language) => expect(bestLanguage(tags)).toBe(language));

test.each([String.raw`\u202eAda\x41`, '<0>Ada</0>', '<0/>', '{name}', "'#'"])(
  'the name %s stays text',
  (name) => {
    expect(t`${name} wins`).toBe(`${name} wins`);
    expect(
      textOf(
        <Trans>
          <bdi>{name}</bdi> wins
        </Trans>,
      ),
    ).toBe(`${textOf(name)} wins`);
  },
);

test('the pseudo-language is 40% longer, and keeps tags and placeholders', () => {
  const letters = (catalog) =>
    JSON.stringify(Object.values(catalog)).replace(/\["\w+"|"\w+":|[^\p{L} ]/gu, '').length;
  expect(letters(pseudoCatalog(i18n.messages)) / letters(i18n.messages)).toBeGreaterThan(1.39);
  expect(pseudoCatalog({ id: ['<0>Hi</0> ', ['n', 'plural', { other: ['#', ' up'] }]] })).toEqual({
    id: ['<0>Ĥîî</0> ', ['n', 'plural', { other: ['#', ' ûþþ'] }]],
  });
});
