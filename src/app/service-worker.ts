// Keeps the page playable offline. The server's page always comes first, so that nobody is left on an old release.

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const BUILD: { readonly version: string; readonly files: readonly string[] };

/** A server that has not answered by now is taken to be out of reach. */
const PATIENCE_MS = 4000;
const PAGE = 'index.html';
const { scope } = self.registration;
/** Sites under other paths of this origin have caches too. */
const PREFIX = `grudge ${scope} `;
const CACHE = PREFIX + BUILD.version;

async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: file === PAGE ? 'no-cache' : 'default' })));
  await self.skipWaiting();
}

/** The build before this one stays, because a tab that is still open may yet load parts of it. */
async function dropOldBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answerPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const kept = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  // A copy, because a navigation refuses a response that was redirected, as some hosts do with this file.
  return answer && answer.status < 500 ? answer : new Response(kept.body, kept);
}

/** An asset's name holds the hash of its content, so a kept one is never stale. */
async function answerAsset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(keepBuild()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && [scope, scope + PAGE].includes(url)) event.respondWith(answerPage(request));
  else if (url.startsWith(`${scope}assets/`)) event.respondWith(answerAsset(request));
});

export type {};
