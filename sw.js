// Keeps one whole release of the game for offline play. The build puts RELEASE above:
// { id, files: { path: hash }, words: { path: hash }, brotli: { path: its smaller copy's path } }.
// Of `words`, only the languages that the player has used are kept. Of a file and its copy, only one is.
//
// Each release has its own cache, and every file in it has been checked against its hash, so releases never mix.
// A new release waits until the player accepts it, or until every tab of the old one has closed.

const HOME = new URL("./", location.href);
const PREFIX = `fairsweep:${HOME.pathname}:`; // Other sites, and other copies of this one, may share the origin.
const CACHE = PREFIX + RELEASE.id;
const HANDOVER_CACHE = `${PREFIX}handover`; // What the page downloaded that no worker had kept.
const WORDS_CACHE = `${PREFIX}words`; // The page fills it. It outlives releases.
const urlOf = (path) => new URL(path, HOME).href;
const byUrl = (hashes) => new Map(Object.entries(hashes).map(([path, hash]) => [urlOf(path), hash]));
const [FILES, WORDS] = [RELEASE.files, RELEASE.words].map(byUrl);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** The file with this hash, from the nearest place that has it: our other caches, the browser's cache, the server. */
async function obtain(url, integrity) {
  for (const cacheName of await ownCaches()) {
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept && (await hashOf(kept)) === integrity) return kept;
  }
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(url, { cache });
    if (response.ok && (await hashOf(response)) === integrity) return response;
  }
  throw new Error(`${url} is missing or belongs to another release`);
}

/** The form of the large files that the page will not ask for. It keeps to Brotli until it has had to use the other. */
async function spareFiles() {
  const [usual, copies] = [Object.keys, Object.values].map((side) => side(RELEASE.brotli).map(urlOf));
  const lists = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isKept = (ending) => lists.flat().some(({ url }) => ending.test(url));
  return isKept(/\.brotli$/) && !isKept(/\.(wasm|deflate)$/) ? usual : copies;
}

/** Add whatever the cache lacks. What arrives is kept even if the rest fails, so a second try goes on from there. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const spare = await spareFiles();
  const missing = [...FILES].filter(([url]) => !kept.has(url) && !spare.includes(url));
  const results = await Promise.allSettled(missing.map(async ([url, hash]) => cache.put(url, await obtain(url, hash))));
  const failed = results.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
  await Promise.all(spare.map((url) => cache.delete(url, { ignoreVary: true })));
  await caches.delete(HANDOVER_CACHE);
}

/** The addresses of the catalogues that are kept, of any release. */
async function keptWords() {
  if (!(await caches.has(WORDS_CACHE))) return [];
  return (await (await caches.open(WORDS_CACHE)).keys()).map((request) => request.url);
}

/** Get this release's catalogue for each language that is kept, or at one of these paths, so that it works offline. */
async function renewWords(paths = []) {
  const language = (url) => url.replace(/-\w+\.json$/, "");
  const wanted = new Set([...(await keptWords()), ...paths.map(urlOf)].map(language));
  for (const [url, hash] of WORDS) {
    if (wanted.has(language(url))) await (await caches.open(WORDS_CACHE)).put(url, await obtain(url, hash));
  }
}

async function dropOlderWords() {
  for (const url of await keptWords()) if (!WORDS.has(url)) await (await caches.open(WORDS_CACHE)).delete(url);
}

/** Caches are listed oldest first. One that is newer than ours belongs to a release that is still installing. */
async function dropOlderReleases() {
  const names = (await ownCaches()).filter((name) => name !== WORDS_CACHE);
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function answer(url, request) {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (kept && request.cache === "reload" && (await hashOf(kept)) !== FILES.get(url)) {
    // Retry suspects our copy too, and is right. The next check puts a sound one in its place.
    await (await caches.open(CACHE)).delete(url, { ignoreVary: true });
    return fetch(request);
  }
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => renewWords())));

addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([dropOlderReleases(), dropOlderWords(), clients.claim()]));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && FILES.has(url)) event.respondWith(answer(url, event.request));
});

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  const reply = (complete) => () => event.ports[0].postMessage(complete);
  // Anything on the origin can empty our cache, so the page asks before it promises offline play.
  if (event.data === "check") event.waitUntil(fill().then(reply(true), reply(false)));
  // The player may take up a language after this release was installed.
  if (event.data.words) event.waitUntil(renewWords(event.data.words).then(reply(true), reply(false)));
});
