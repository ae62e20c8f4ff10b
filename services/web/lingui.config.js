import { formatter } from '@lingui/format-po';

export default {
  sourceLocale: 'en',
  locales: ['en', 'de', 'es', 'fr', 'pt-BR', 'zh-Hans'],
  catalogs: [{ path: '<rootDir>/locales/{locale}', include: ['src'], exclude: ['**/*.test.*'] }],
  format: formatter({
    lineNumbers: false,
    printPlaceholdersInComments: false,
    // Plurals are ICU's, but the server's reader of catalogs insists on this header.
    customHeaderAttributes: { 'Plural-Forms': 'nplurals=1; plural=0;' },
  }),
  orderBy: 'message',
  runtimeConfigModule: {
    i18n: ['@/ui/language/i18n', 'i18n'],
    Trans: ['@/ui/language/Trans', 'Trans'],
  },
};
