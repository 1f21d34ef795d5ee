// The service worker. It holds one whole build, and serves nothing from any other.
const BUILD = /*@build*/;
const SCOPE = self.registration.scope;
// With the scope in the name, two copies of the game on one site leave each other alone.
const FAMILY = `teen-patti ${SCOPE} `;
const CACHE = FAMILY + BUILD.id;

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

// Only for files whose name changes with their content.
async function inherited(path) {
  for (const cacheName of await olderCaches()) {
    const response = await caches.match(path, { cacheName });
    if (response) return response;
  }
}

async function download(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, because a page may not be served from a response that was redirected.
  return new Response(await response.blob());
}

// Hosts add their own lines to pages, so a page is checked by its mark, not by its hash.
async function downloadPage(path) {
  const response = await download(path, { cache: "reload" });
  if (!(await response.clone().text()).includes(BUILD.id)) throw new Error(`${path} is from another build`);
  return response;
}

async function downloadFile(path, integrity) {
  if (!path.includes("/")) return download(path, { cache: "reload" });
  return (await inherited(path)) ?? download(path, { integrity }).catch(() => download(path, { integrity, cache: "reload" }));
}

function downloadAny(path) {
  return path.endsWith(".html") ? downloadPage(path) : downloadFile(path, BUILD.files[path] ?? BUILD.optional[path]);
}

// This build's copies of the optional files that an older one kept. Without its language, an update would speak English offline.
async function wantedBefore() {
  const unhashed = (path) => path.replace(/-[0-9a-f]{12}\./, ".");
  const kept = new Set();
  for (const name of await olderCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) kept.add(unhashed(pathOf(url) ?? ""));
  }
  return Object.keys(BUILD.optional).filter((path) => kept.has(unhashed(path)));
}

async function install() {
  const paths = [...Object.keys(BUILD.files), ...(await wantedBefore())];
  const responses = await Promise.all(paths.map(async (path) => [path, await downloadAny(path)]));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

async function activate() {
  for (const path of Object.keys(BUILD.optional).filter((path) => path.includes("/"))) {
    const response = await inherited(path);
    if (response) await (await caches.open(CACHE)).put(path, response);
  }
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

// Large files that few want, such as the Expert's, are kept only once a page has fetched them.
// A language brings its guide and its loading page's font with it.
async function keep(path, data) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(path))) await cache.put(path, new Response(data)).catch(() => {}); // with no room, play on
  for (const other of BUILD.beside[path] ?? []) {
    if (!(await cache.match(other))) await downloadAny(other).then((response) => cache.put(other, response)).catch(() => {});
  }
}

function pathOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).split(/[?#]/)[0] || "index.html" : undefined;
}

// A page that has not yet started asks for this. Another open game may be mid-round, so it has to be alone.
async function takeOver(port) {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter((client) => pathOf(client.url) === "index.html").length <= 1;
  port.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(takeOver(event.ports[0]));
  if (Object.hasOwn(BUILD.optional, event.data.keep)) event.waitUntil(keep(event.data.keep, event.data.data));
});

self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (!path || event.request.method !== "GET") return;
  if (Object.hasOwn(BUILD.files, path) || Object.hasOwn(BUILD.optional, path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
