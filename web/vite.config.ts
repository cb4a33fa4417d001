import { createRequire } from 'node:module';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import emblems from './src/art/emblems.json';

/** `virtual:game-icons` holds the outlines of the icons that emblems.json names, and no others. */
function gameIcons(): Plugin {
  const id = 'virtual:game-icons';
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
        icons: Record<string, { body: string } | undefined>;
      };
      const names = Object.values(emblems).flatMap((group) => Object.values(group));
      const outlines = names.map((name) => {
        const outline = icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
        return [name, outline ?? this.error(`game-icons has no icon named ${name}`)];
      });
      return `export default ${JSON.stringify(Object.fromEntries(outlines))}`;
    },
  };
}

export default defineConfig({
  plugins: [svelte(), gameIcons()],
  // The server's Content-Security-Policy takes fonts only as files.
  build: { assetsInlineLimit: 0, target: 'es2022' },
  // `npm run dev` draws on a `swdb serve` that runs beside it.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8077', ws: true } } },
});
