// Keeps one whole release of the game for offline play. The build puts RELEASE above:
// { id, files: { path: hash }, words: { path: hash }, unpacked: { path: the hash of what it unpacks to } }.
// Of `words`, only the languages that the player has used are kept.
// A packed file is kept as it came until the page has unpacked it, and from then on unpacked, at the same address.
//
// Each release has its own cache, and every file in it has been checked against its hash, so releases never mix.
// A new release waits until the player accepts it, or until every tab of the old one has closed.

const HOME = new URL("./", location.href);
const PREFIX = `fairsweep:${HOME.pathname}:`; // Other sites, and other copies of this one, may share the origin.
const CACHE = PREFIX + RELEASE.id;
const HANDOVER_CACHE = `${PREFIX}handover`; // What the page downloaded or unpacked that no worker had kept.
const WORDS_CACHE = `${PREFIX}words`; // The page fills it. It outlives releases.
const urlOf = (path) => new URL(path, HOME).href;
const byUrl = (hashes) => new Map(Object.entries(hashes).map(([path, hash]) => [urlOf(path), hash]));
const [FILES, WORDS, UNPACKED] = [RELEASE.files, RELEASE.words, RELEASE.unpacked].map(byUrl);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function hashOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

async function isSound(url, response) {
  return [FILES, WORDS, UNPACKED].map((hashes) => hashes.get(url)).includes(await hashOf(response));
}

/** This release's file, from the nearest place that has it: the page, our caches, the browser's cache, the server. */
async function obtain(url) {
  for (const cacheName of [HANDOVER_CACHE, ...(await ownCaches())]) {
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept && (await isSound(url, kept))) return kept;
  }
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(url, { cache });
    if (response.ok && (await isSound(url, response))) return response;
  }
  throw new Error(`${url} is missing or belongs to another release`);
}

async function urlsIn(cacheName) {
  if (!(await caches.has(cacheName))) return [];
  return (await (await caches.open(cacheName)).keys()).map((request) => request.url);
}

/** Add whatever the cache lacks. What arrives is kept even if the rest fails, so a second try goes on from there. */
async function fill() {
  const cache = await caches.open(CACHE);
  const [kept, handedOver] = await Promise.all([CACHE, HANDOVER_CACHE].map(urlsIn));
  const wanted = [...FILES.keys()].filter((url) => !kept.includes(url) || handedOver.includes(url));
  const results = await Promise.allSettled(wanted.map(async (url) => cache.put(url, await obtain(url))));
  const failed = results.find(({ status }) => status === "rejected");
  if (failed) throw failed.reason;
  await caches.delete(HANDOVER_CACHE);
}

/** Get this release's catalogue for each language that is kept, or at one of these paths, so that it works offline. */
async function renewWords(paths = []) {
  const language = (url) => url.replace(/-\w+\.json$/, "");
  const wanted = new Set([...(await urlsIn(WORDS_CACHE)), ...paths.map(urlOf)].map(language));
  for (const url of WORDS.keys()) {
    if (wanted.has(language(url))) await (await caches.open(WORDS_CACHE)).put(url, await obtain(url));
  }
}

async function dropOlderWords() {
  for (const url of await urlsIn(WORDS_CACHE)) if (!WORDS.has(url)) await (await caches.open(WORDS_CACHE)).delete(url);
}

/** Caches are listed oldest first. One that is newer than ours belongs to a release that is still installing. */
async function dropOlderReleases() {
  const names = (await ownCaches()).filter((name) => name !== WORDS_CACHE);
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

async function answer(url, request) {
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (kept && request.cache === "reload" && !(await isSound(url, kept))) {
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
