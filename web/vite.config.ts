import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // The server's Content-Security-Policy takes fonts only as files.
  build: { assetsInlineLimit: 0, target: 'es2022' },
  // `npm run dev` draws on a `swdb serve` that runs beside it.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8077', ws: true } } },
});
