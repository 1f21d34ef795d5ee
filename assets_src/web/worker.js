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

async function install() {
  const responses = await Promise.all(
    Object.entries(BUILD.files).map(async ([path, integrity]) => [
      path,
      await (path.endsWith(".html") ? downloadPage(path) : downloadFile(path, integrity)),
    ]),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

async function activate() {
  for (const path of BUILD.optional) {
    const response = await inherited(path);
    if (response) await (await caches.open(CACHE)).put(path, response);
  }
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

// Large files that few want, such as the Expert's, are kept only once a page has fetched them.
async function keep(path, data) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(path))) await cache.put(path, new Response(data)).catch(() => {}); // with no room, play on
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
  if (BUILD.optional.includes(event.data.keep)) event.waitUntil(keep(event.data.keep, event.data.data));
});

self.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (!path || event.request.method !== "GET") return;
  if (Object.hasOwn(BUILD.files, path) || BUILD.optional.includes(path)) {
    event.respondWith(caches.match(path, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  }
});
