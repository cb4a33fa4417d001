// Finishes the site's page, as an installable app or as one file.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, Rollup } from 'vite';
import type { FirstReplies } from './engine';

const sha256 = (content: string) => createHash('sha256').update(content);
const contentOf = (file: Rollup.OutputAsset | Rollup.OutputChunk) =>
  file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();

/** A string of the locale files in every language, for a page that cannot choose among them. */
function inEachLanguage(replies: FirstReplies, key: string): string {
  return Object.entries(replies)
    .map(([language, bodies]) => {
      const strings = JSON.parse(bodies[`/api/strings?lang=${language}`] ?? '') as object;
      const text = (strings as Record<string, string>)[`web.${key}`];
      if (!text) throw new Error(`There is no string ${key}`);
      return `<p lang="${language}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`;
    })
    .join('');
}

/** Fills the page's blanks, and forbids it every other host and any script but its own. */
function finish(page: string, replies: FirstReplies): string {
  const filled = page
    .replace(/<!--t\('(.*?)'\)-->/g, (_, key: string) => inEachLanguage(replies, key))
    .replace('<!--gate-->', () => `<script>${readFileSync('src/site/gate.js', 'utf8')}</script>`);
  const hashes = [...filled.matchAll(/<script(?: type="module")?>([^]*?)<\/script>/g)].map(
    ([, code = '']) => `'sha256-${sha256(code).digest('base64')}'`,
  );
  const policy = [
    "default-src 'self' data:",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(' ')}`,
    "worker-src 'self' blob:",
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
  return filled.replace('<!--policy-->', tag);
}

/** Vite's own plugins still edit the scripts after those that are merely enforced to come last. */
function lastStep(
  name: string,
  step: (this: Rollup.PluginContext, bundle: Rollup.OutputBundle) => void,
): Plugin {
  return {
    name,
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        step.call(this, bundle);
      },
    },
  };
}

function appFiles(): Record<string, string | Buffer> {
  const sizes = [192, 512];
  const icon = (size: number) =>
    execFileSync('rsvg-convert', ['-b', '#060913', '-w', `${size}`, 'public/favicon.svg']);
  const manifest = {
    name: 'swdb: Star Wars, The Deckbuilding Game',
    short_name: 'swdb',
    start_url: './',
    display: 'standalone',
    background_color: '#060913',
    theme_color: '#060913',
    icons: sizes.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
  return {
    'manifest.json': JSON.stringify(manifest),
    ...Object.fromEntries(sizes.map((size) => [`icon-${size}.png`, icon(size)])),
  };
}

/** index.html, with a manifest, icons, and a service worker that knows every file. */
export function installable(replies: FirstReplies): Plugin {
  return lastStep('swdb:installable', function (bundle) {
    const { 'index.html': html, 'service-worker.js': worker, ...assets } = bundle;
    if (html?.type !== 'asset' || worker?.type !== 'chunk') return this.error('No page was made');
    const links = `<link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />`;
    const page = finish(contentOf(html).replace('<!--app-->', links), replies);
    html.source = page;

    const added = appFiles();
    for (const [fileName, source] of Object.entries(added)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
    const files = [...Object.keys(assets), ...Object.keys(added)].sort();
    const version = sha256(JSON.stringify([page, files, added])).digest('hex');
    worker.code = `const SWDB_SITE = ${JSON.stringify({ version, page, files })};\n${worker.code}`;
  });
}

/** swdb.html, with its script and styles inside. */
export function oneFile(replies: FirstReplies): Plugin {
  return lastStep('swdb:one-file', function (bundle) {
    const read = (name: string) => contentOf(bundle[name] ?? this.error(`${name} is missing`));
    // Either of these would end or upset the element that the script is in.
    const guarded = (code: string) => code.replace(/<(\/script|!--)/g, '\\x3c$1');
    const page = read('index.html')
      .replace('<!--app-->', '')
      .replace(/(?<=<link rel="icon" href=")\.\/([^"]*)/, (_, name: string) => {
        return `data:image/svg+xml,${encodeURIComponent(read(name))}`;
      })
      .replace(/<link rel="stylesheet".*?href="\.\/(.*?)">/, (_, name: string) => {
        return `<style>${read(name)}</style>`;
      })
      .replace(/<script type="module".*?src="\.\/(.*?)">/, (_, name: string) => {
        return `<script type="module">${guarded(read(name))}`;
      });
    for (const name of Object.keys(bundle)) Reflect.deleteProperty(bundle, name);
    this.emitFile({ type: 'asset', fileName: 'swdb.html', source: finish(page, replies) });
  });
}
