// Keeps one whole version of the site, and serves it with no network.
import { focusGameOnClick, type NotifyingScope } from '../app/notification-click';

/** Filled in by the build. The page is in here, so it cannot be of another version than its files. */
declare const SWDB_SITE: { version: string; page: string; files: string[] };

interface Task {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetch {
  request: Request;
  respondWith(reply: Response | Promise<Response>): void;
}
const scope = self as unknown as NotifyingScope & {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: Task): void;
  onactivate(event: Task): void;
  onmessage(event: Task): void;
  onfetch(event: Fetch): void;
};

const { version, page, files } = SWDB_SITE;
const home = scope.registration.scope;
// Sites under other paths of this host share the caches.
const prefix = `swdb ${home} `;
const cacheName = prefix + version;
const kept = new Set(files.map((file) => new URL(file, home).href));

async function install() {
  const cache = await caches.open(cacheName);
  // The names in that folder hold a hash of the content, so the browser's own copy will do.
  const freshness = (file: string) => (file.startsWith('assets/') ? 'force-cache' : 'reload');
  await cache.addAll(files.map((file) => new Request(file, { cache: freshness(file) })));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
  await scope.clients.claim();
}

async function serve(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

scope.oninstall = (event) => event.waitUntil(install());
scope.onactivate = (event) => event.waitUntil(activate());
scope.onmessage = (event) => event.waitUntil(scope.skipWaiting());
scope.onfetch = (event) => {
  const address = event.request.url.replace(/[?#].*/, '');
  if (address === home || address === `${home}index.html`) {
    event.respondWith(new Response(page, { headers: { 'Content-Type': 'text/html' } }));
  } else if (kept.has(address)) {
    event.respondWith(serve(event.request));
  }
};
focusGameOnClick(scope);
