import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';

export default defineConfig(({ mode }) => ({
  plugins: [react()],
  build: {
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
