// The service worker. It keeps one whole release, so the page works offline and never mixes two.

// scripts/build-site fills these in.
const RELEASE = "";
const FILES = ["index.html"];
const CHECK_FILES = ["check.html"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites in other folders of the host share its caches. */
const PREFIX = `noughts ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** The page is kept under the folder's address, to which some hosts redirect index.html. */
const ADDRESSES = FILES.map((file) => new URL(file === "index.html" ? "./" : file, location.href).href);
/** The exercise's page is large, so it is kept only once it has been opened. */
const CHECK_ADDRESSES = CHECK_FILES.map((file) => new URL(file, location.href).href);

/** @type {Promise<void> | undefined} */
let filling;

/** Any page of the host may empty its caches. If a file is missing, all are fetched, so that they are of one release. */
async function fillIfNeeded(addresses = ADDRESSES) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  if (addresses.every((address) => kept.has(address))) return;
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
}

const fill = () => (filling ??= fillIfNeeded().finally(() => (filling = undefined)));

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (!kept && ADDRESSES.includes(address)) event.waitUntil(fill().catch(console.warn));
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
// A page that is already open fetches nothing, so it sends a message when it comes back into view.
worker.addEventListener("message", (event) =>
  event.waitUntil((event.data === "check" ? fillIfNeeded(CHECK_ADDRESSES) : fill()).catch(console.warn)));
