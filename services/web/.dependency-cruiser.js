// The client's layers. `docs/contributors/client.md` says what belongs in each.
const LAYERS = ['app', 'pages', 'features', 'game', 'api', 'ui'];

const inAny = (layers) => `^src/(${layers.join('|')})/`;

const importsPointDown = LAYERS.slice(1).map((layer, index) => ({
  name: `${layer}-imports-upwards`,
  from: { path: inAny([layer]) },
  to: { path: inAny(LAYERS.slice(0, index + 1)) },
}));

const rules = [
  ...importsPointDown,
  {
    name: 'feature-imports-feature',
    from: { path: '^src/features/([^/]+)/' },
    to: { path: '^src/features/', pathNot: '^src/features/$1/' },
  },
  {
    name: 'folder-imports-its-parent',
    from: { path: '^(src/(?:features|game|api)/[^/]+)/[^/]+/' },
    to: { path: '^$1/[^/]+$' },
  },
  { name: 'outside-the-layers', from: { path: '^src/', pathNot: inAny(LAYERS) }, to: {} },
  { name: 'ring-of-files', from: { path: '^src/' }, to: { circular: true } },
  { name: 'ring-of-folders', scope: 'folder', from: { path: '^src/' }, to: { circular: true } },
  { name: 'unresolved', from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^(src|@)/',
    // A test's helpers put together whatever the test needs.
    exclude: '/testing/',
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
