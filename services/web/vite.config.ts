import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { downloadBeforeImport } from './vite/downloadBeforeImport.ts';
import { bareInlineScripts, scopedClassName } from './vite/lighterOutput.ts';
import { catalogParts, linguiMacros } from './vite/lingui.ts';

export default defineConfig(({ mode }) => ({
  plugins: [linguiMacros, catalogParts, react(), downloadBeforeImport, bareInlineScripts],
  css: { modules: { generateScopedName: scopedClassName } },
  test: { setupFiles: 'src/ui/testing/setup.ts', testTimeout: 120_000 },
  resolve: { alias: { '@': '/src' } },
  build: {
    // The oldest browsers that the README names. index.html turns older ones away.
    target: ['chrome114', 'edge114', 'firefox125', 'safari17', 'ios17'],
    modulePreload: {
      // Those browsers all have it.
      polyfill: false,
      // Vite lists no files for a chunk that imports nothing else.
      resolveDependencies: (chunk, files, { hostType }) =>
        hostType === 'js' && files.length === 0 ? [chunk] : files,
    },
    // The server's content security policy allows no font as a data: URL.
    assetsInlineLimit: 0,
    // For three.js, which only the 3D board fetches.
    chunkSizeWarningLimit: 700,
  },
  server: {
    // The Host header is kept, so that the server finds it equal to the page's origin.
    proxy: {
      '/api': {
        target: loadEnv(mode, '.', 'HEXMOOT_').HEXMOOT_URL ?? 'http://127.0.0.1:8080',
        ws: true,
      },
    },
  },
}));
