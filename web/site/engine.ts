// Brings the WebAssembly build into the site.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { carryOut, type EngineModule } from '../src/site/orders';

const built = (name: string) => resolve('../build/wasm', name);
const languages = ['en', 'es'];
const homeRoutes = ['strings', 'setup', 'cards'];

/** By language, the engine's own replies to what the home screen asks, by their targets. */
export type FirstReplies = Record<string, Record<string, string>>;

export async function askFirstReplies(): Promise<FirstReplies> {
  const create = createRequire(import.meta.url)(built('engine.js')) as (
    settings: object,
  ) => Promise<EngineModule>;
  const engine = await create({ wasmBinary: readFileSync(built('engine.wasm')) });
  function get(target: string): [string, string] {
    const { reply } = carryOut(engine, {
      type: 'request',
      method: 'GET',
      target,
      headers: {},
      body: '',
    });
    if (reply?.status !== 200) throw new Error(`The engine refused ${target}: ${reply?.body}`);
    return [target, reply.body];
  }
  const repliesIn = (language: string) =>
    Object.fromEntries(homeRoutes.map((route) => get(`/api/${route}?lang=${language}`)));
  return Object.fromEntries(languages.map((language) => [language, repliesIn(language)]));
}

/** Makes the modules of src/site/virtual.d.ts. */
export function engineModules(replies: FirstReplies, inline: boolean): Plugin {
  return {
    name: 'swdb:engine',
    resolveId: (id) => (/^virtual:(engine|first-replies)/.test(id) ? `\0${id}` : null),
    load(id) {
      const [name, language] = id.split('/');
      if (name === '\0virtual:engine') {
        return `${readFileSync(built('engine.js'), 'utf8').replace(/^if \(typeof exports[^]*/m, '')}
          export default createEngine;`;
      }
      if (name === '\0virtual:engine-file') {
        const source = gzipSync(readFileSync(built('engine.wasm')), { level: 9 });
        // Not named .gz, which some hosts would have the browser unpack.
        const address = inline
          ? `'data:application/octet-stream;base64,${source.toString('base64')}'`
          : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'engine.bin', source })}`;
        return `export const address = ${address}; export const size = ${source.length};`;
      }
      if (name !== '\0virtual:first-replies') return null;
      if (language) return `export default ${JSON.stringify(replies[language])}`;
      const loaders = languages.map((code) => `${code}: () => import('${name.slice(1)}/${code}')`);
      return `export default { ${loaders.join(', ')} }`;
    },
  };
}
