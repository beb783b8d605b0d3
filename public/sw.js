// Keeps the pages that were visited for offline use, or the whole site if the user asks. The generator defines BUILD above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Several copies of the site can share an origin, so each names its caches by its own folder. */
const SITE = worker.registration.scope;
const BUILD_PREFIX = `hitlens-build ${SITE} `;
const CACHE = BUILD_PREFIX + BUILD.version;
/** An empty cache of this name exists while the user wants the whole site. */
const WANTS_ALL = `hitlens-all ${SITE}`;
/** A cache with this prefix was made when every visitor was given the whole site. */
const UNASKED_PREFIX = `hitlens ${SITE} `;
/** Milliseconds to wait for a page from the network before using the kept one. */
const PATIENCE = 3000;
const DOWNLOADS_AT_ONCE = 6;

const NOT_KEPT = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Offline · Hitlens</title><h1>You are offline</h1>
<p>Only the pages that you have visited work without a connection. To have them all, press “Keep Hitlens offline” at the foot of any page when you are next online.`;

/**
 * What a file is called in every build: its address without its folder's fingerprint.
 * @param {string} address
 */
const lastingName = (address) => address.replace(/^(assets\/[^/]+\/)[^/]+\//, "$1");

/** @param {Cache} cache */
const addressesIn = async (cache) => (await cache.keys()).map((request) => request.url.slice(SITE.length));

const otherCaches = async () =>
  (await caches.keys()).filter(
    (name) => name !== CACHE && [BUILD_PREFIX, UNASKED_PREFIX].some((start) => name.startsWith(start)),
  );

/**
 * The files with these addresses, what each of them needs, and whatever shares an asset's folder.
 * @param {string[]} addresses
 * @returns {SiteFile[]}
 */
function withNeeds(addresses) {
  const asked = BUILD.files.filter((file) => addresses.includes(file.address));
  const assets = asked.flatMap((file) => (file.address.startsWith("assets/") ? [file.address] : file.needs));
  const folders = assets.map((address) => address.replace(/[^/]+$/, ""));
  return BUILD.files.filter((file) => asked.includes(file) || folders.some((folder) => file.address.startsWith(folder)));
}

/**
 * @param {SiteFile[]} files
 * @returns {Promise<SiteFile[]>}
 */
async function missingOf(files) {
  const kept = new Set(await addressesIn(await caches.open(CACHE)));
  return files.filter((file) => !kept.has(file.address));
}

/**
 * @param {SiteFile[]} files
 * @param {(file: SiteFile) => void} [onKept]
 * @returns {Promise<void>}
 */
async function download(files, onKept) {
  const cache = await caches.open(CACHE);
  const queue = await missingOf(files);
  const work = async () => {
    for (let file; (file = queue.pop());) {
      // An asset never changes under its address, so the copy that a page has just loaded will do.
      await cache.add(
        new Request(SITE + file.address, { cache: file.address.startsWith("assets/") ? "force-cache" : "no-cache" }),
      );
      onKept?.(file);
    }
  };
  // A failure is told only once nothing more is arriving.
  const workers = Array.from({ length: DOWNLOADS_AT_ONCE }, work);
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

/** @param {ArrayBuffer} contents */
async function fingerprintOf(contents) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents), 0, 6);
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Copies the files that have not changed from another build's cache.
 * @param {Cache} other
 * @returns {Promise<string[]>} This build's address for each file that the other had, changed or not.
 */
async function carryOver(other) {
  const cache = await caches.open(CACHE);
  const files = new Map(BUILD.files.map((file) => [lastingName(file.address), file]));
  const had = [];
  for (const address of await addressesIn(other)) {
    const file = files.get(lastingName(address));
    const response = file && (await other.match(SITE + address, { ignoreVary: true }));
    if (!response) continue;
    had.push(file.address);
    const contents = await response.arrayBuffer();
    // It is a new response, since a script finds its imports from the address that its response carries.
    const copy = new Response(contents, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
    if ((await fingerprintOf(contents)) === file.fingerprint) await cache.put(SITE + file.address, copy);
  }
  return had;
}

/**
 * If any download fails, this build is not used, so a half-finished deployment never replaces a whole one.
 * @returns {Promise<void>}
 */
async function install() {
  const had = [];
  for (const name of await otherCaches()) {
    const addresses = await carryOver(await caches.open(name));
    if (name.startsWith(UNASKED_PREFIX) && addresses.length > 0) await caches.open(WANTS_ALL);
    had.push(...addresses);
  }
  await download((await caches.has(WANTS_ALL)) ? BUILD.files : withNeeds(had));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  // The build before this one stays, since a tab may still have it open.
  await Promise.all((await otherCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {OfflineStatus} status */
async function tell(status) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const page of pages) if (page.url.startsWith(SITE)) page.postMessage(status);
}

/**
 * @param {OfflineOrder} order
 * @returns {Promise<void>}
 */
async function obey(order) {
  if (order === "keep all") await caches.open(WANTS_ALL);
  else if (order === "remove") await Promise.all([WANTS_ALL, CACHE, ...(await otherCaches())].map((name) => caches.delete(name)));
  else {
    const paths = order.visited.filter((url) => url.startsWith(SITE)).map((url) => pathOf(url).slice(SITE.length));
    // Nobody asked for this, so a failure needs no message. The next visit tries again.
    await download(withNeeds(paths)).catch(() => {});
  }
  let missingBytes = (await missingOf(BUILD.files)).reduce((sum, file) => sum + file.bytes, 0);
  if (!(await caches.has(WANTS_ALL))) return tell({ state: "partial", missingBytes });
  if (missingBytes > 0) tell({ state: "downloading", missingBytes });
  await download(BUILD.files, (file) => tell({ state: "downloading", missingBytes: (missingBytes -= file.bytes) })).then(
    () => tell({ state: "whole", missingBytes }),
    () => tell({ state: "stopped", missingBytes }),
  );
}

/**
 * A whole address without its query, and with a page named by its folder.
 * @param {string} url
 */
const pathOf = (url) => url.replace(/[?#].*/, "").replace(/index\.html$/, "");

/**
 * Pages come from the network when it answers, so a new deployment shows at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const cache = await caches.open(CACHE);
  const path = pathOf(request.url);
  const kept = await cache.match(path, { ignoreVary: true });
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.status >= 500 && kept) || response);
  if (kept) return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
  return fresh.catch(async () => {
    if (request.mode !== "navigate") return Response.error();
    if (await cache.match(`${path}/`, { ignoreVary: true })) return Response.redirect(`${path}/${new URL(request.url).search}`);
    const exists = BUILD.files.some((file) => [path, `${path}/`].includes(SITE + file.address));
    const notFound = !exists && (await cache.match(`${SITE}404.html`, { ignoreVary: true }));
    return notFound || new Response(NOT_KEPT, { status: 503, headers: { "content-type": "text/html; charset=utf-8" } });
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
// Orders are obeyed one at a time, so that no file is fetched twice and the progress has one source.
let orders = Promise.resolve();
worker.addEventListener("message", (event) => {
  const next = () => obey(event.data);
  event.waitUntil((orders = orders.then(next, next)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  event.respondWith(request.url.startsWith(`${SITE}assets/`) ? asset(request) : page(request));
});
