import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv, type Plugin } from 'vite';

/**
 * Makes every `import()` wait until its files are downloaded. A browser remembers a module that has
 * failed, so asking again afterwards would be too late.
 */
const downloadBeforeImport: Plugin = {
  name: 'download-before-import',
  apply: 'build',
  transform: {
    filter: { id: /^\0vite\/preload-helper\.js$/ },
    handler: (helper) => `
      import { downloadAssets } from '/src/ui/assets.ts';
      ${helper.replace('export const __vitePreload', 'const preloadAndImport')};
      export const __vitePreload = (load, files, ...rest) =>
        downloadAssets(files).then(() => preloadAndImport(load, files, ...rest));`,
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [react(), downloadBeforeImport],
  resolve: { alias: { '@': '/src' } },
  build: {
    // Vite lists no files for a chunk that imports nothing else.
    modulePreload: {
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
