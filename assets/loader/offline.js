// The page's side of offline play and updates. The other side is sw.js.
// The menu does not need it, so the build makes it a file of its own, which arrives with the runtime.

import { restart } from "./restart.js";

const byId = (id) => document.getElementById(id);

// Shared with sw.js. Other sites, and other copies of this one, may live on the same origin.
const HANDOVER_CACHE = `fairsweep:${new URL("./", location.href).pathname}:handover`;
const UNPACKED = "Fairsweep-Unpacked"; // Shared with download.js.

/** Leave what this page has downloaded or unpacked where the service worker will find it, so that neither is done twice. */
async function handOver(downloads) {
  async function leave([url, answer]) {
    const [response, kept] = [await answer, await caches.match(url, { ignoreVary: true })];
    if (kept?.headers.has(UNPACKED) === response.headers.has(UNPACKED)) return;
    await (await caches.open(HANDOVER_CACHE)).put(url, response);
  }
  await Promise.all([...downloads].map(leave));
}

function ask(worker, request) {
  const channel = new MessageChannel();
  worker.postMessage(request, [channel.port2]);
  return new Promise((resolve) => (channel.port1.onmessage = ({ data }) => resolve(data)));
}

/** Resolves with whether the worker has installed, once that is settled. */
function installed(worker) {
  return new Promise((resolve) => {
    const check = () => worker.state !== "installing" && resolve(worker.state !== "redundant");
    worker.addEventListener("statechange", check);
    check();
  });
}

function offerUpdates(registration) {
  async function offer(worker) {
    const replacesOne = Boolean(registration.active);
    if (!worker || !(await installed(worker)) || !replacesOne) return;
    ask(worker, { words: [] }); // A language may have been taken up since it began to install.
    byId("update").hidden = false;
  }
  offer(registration.waiting);
  offer(registration.installing);
  registration.addEventListener("updatefound", () => offer(registration.installing));
  byId("update-now").addEventListener("click", restart);

  // An installed app can stay open for weeks without the navigation that makes a browser look for a release.
  const look = () => document.hidden || !navigator.onLine || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

async function canPlayOffline(downloads) {
  const workers = navigator.serviceWorker;
  await handOver(downloads);
  downloads.clear();
  const registration = await workers.register("sw.js");
  offerUpdates(registration);
  if (!registration.active && !(await installed(registration.installing ?? registration.waiting))) return false;
  return ask((await workers.ready).active, "check");
}

/** Store the game for offline play, say whether that worked, and offer each new release on the menu. */
export async function keepOffline(downloads) {
  // It cannot work on plain HTTP, with site data blocked or with the disk full. The game plays on regardless.
  const ready = await canPlayOffline(downloads).catch(() => false);
  byId("offline").append(byId(ready ? "offline-ready" : "offline-absent").firstChild); // It stays translated.
}

/**
 * Have a newer release keep its own version of this catalogue, which is all that the host has once that is published.
 * Resolves with whether there is such a release, and rejects if it cannot get the catalogue. `search` looks for one.
 */
async function keepNewerWords(path, { search }) {
  const registration = await (async () => navigator.serviceWorker.getRegistration())().catch(() => null);
  if (registration && search) {
    await registration.update();
    if (registration.installing) await installed(registration.installing);
  }
  // Another tab may have let the newer release take over.
  const worker = registration?.waiting ?? (search ? registration?.active : null);
  if (worker && !(await ask(worker, { words: [path] }))) throw new Error(`No release can get ${path}`);
  return Boolean(worker);
}

/** What `obtain` gives for this catalogue, or null if only a newer release has its language. */
export async function obtainWords(path, obtain) {
  const isKept = () => (async () => caches.match(path))().then(Boolean, () => false);
  if (await isKept()) return obtain(path);
  if (!(await keepNewerWords(path, { search: false }))) {
    try {
      return await obtain(path);
    } catch (error) {
      if (!(await keepNewerWords(path, { search: true }))) throw error;
    }
  }
  return (await isKept()) ? obtain(path) : null;
}
