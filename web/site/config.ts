// The static site. The mode `one-file` adds swdb.html to it.
import { resolve } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import client from '../vite.config';
import { askFirstReplies, engineModules } from './engine';
import { installable, oneFile } from './page';

export default defineConfig(async ({ mode }): Promise<UserConfig> => {
  const inline = mode === 'one-file';
  const replies = await askFirstReplies();
  const page = resolve('site/index.html');
  return {
    root: 'site',
    base: './',
    plugins: [
      ...(client.plugins ?? []),
      engineModules(replies, inline),
      inline ? oneFile(replies) : installable(replies),
    ],
    worker: { plugins: () => [engineModules(replies, inline)] },
    build: {
      outDir: resolve('../build/site'),
      emptyOutDir: !inline,
      target: ['chrome111', 'firefox121', 'safari16.4'],
      modulePreload: false,
      assetsInlineLimit: () => inline,
      chunkSizeWarningLimit: inline ? Infinity : undefined,
      rollupOptions: {
        input: inline ? page : { page, 'service-worker': resolve('src/site/service-worker.ts') },
        output: {
          inlineDynamicImports: inline,
          // A service worker keeps its address, and serves only the folder that it is in.
          entryFileNames: ({ name }) =>
            name === 'service-worker' ? '[name].js' : 'assets/[name]-[hash].js',
        },
      },
    },
  };
});
