// Keeps a whole build for offline use. The generator defines BUILD above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site can share an origin, so each names its caches by its own folder. */
const PREFIX = `hitlens ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;
/** Milliseconds to wait for a page from the network before using the kept one. */
const PATIENCE = 3000;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  // All or nothing, so a half-finished deployment never replaces a whole one. Assets never change under their name.
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: file.includes("assets/") ? "default" : "no-cache" })));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  // The build before this one stays, since a page from it may still be loading.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Pages come from the network when it answers, so a new deployment shows at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const cache = await caches.open(CACHE);
  const address = new URL(request.url);
  const path = address.pathname.replace(/index\.html$/, "");
  const kept = await cache.match(path, { ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status >= 500 && kept) || response);
  if (kept) return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
  return fresh.catch(async () => {
    if (await cache.match(`${path}/`, { ignoreVary: true })) return Response.redirect(`${path}/${address.search}`);
    return (await cache.match("404.html", { ignoreVary: true })) ?? Response.error();
  });
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function asset(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  event.respondWith(request.url.startsWith(`${worker.registration.scope}assets/`) ? asset(request) : page(request));
});
