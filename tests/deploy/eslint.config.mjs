// The packages are those of the browser tests.
import js from '../browser/node_modules/@eslint/js/src/index.js';

const nodeGlobals = ['AbortSignal', 'URL', 'console', 'fetch', 'process'];

export default [
  js.configs.recommended,
  { languageOptions: { globals: Object.fromEntries(nodeGlobals.map((name) => [name, 'readonly'])) } },
];
