// Fetches the whole runtime at once. Left alone, PyScript and Pyodide would discover it file by file, report no
// progress, and hang without a word on a file that is missing.

import { say } from "./language.js";

const PACKED = /\.xz$/;
const UNPACKED = "Fairsweep-Unpacked"; // This header marks what an earlier visit unpacked, and left for sw.js to keep.
const damaged = () => say("it arrived damaged");

const nameOf = (path) => path.split("/").pop();
const urlOf = (path) => new URL(path, location.href).href;

/** Ask for every file past the browser's cache, which drops its copy. A damaged one cannot always be told by sight. */
export function fetchAfresh({ styles, modules, data }) {
  const again = (path) => fetch(path, { cache: "reload", signal: AbortSignal.timeout(3000) });
  return Promise.allSettled([styles, ...Object.keys({ ...modules, ...data })].map(again));
}

const explained = (explain) => Object.assign(new Error(explain()), { explain });

function failure(path, cause) {
  const values = () => ({ file: nameOf(path), cause: cause() });
  return explained(() => say("The game could not load {file} ({cause}). Check your connection and try again.", values()));
}

/** A browser does not say why it refused a script. A web page in its place is a network's doing, not the host's. */
async function scriptFailure(path) {
  const response = await fetch(path).catch(() => null);
  const type = response?.ok ? (response.headers.get("Content-Type") ?? "?") : "";
  if (!type || /script|html/.test(type)) return failure(path, () => say("it did not arrive"));
  const values = { file: nameOf(path), type };
  return explained(() => say("This site is set up wrongly: it sends {file} as {type}, and not as JavaScript.", values));
}

function addLink(rel, href) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel, href, onload, onerror }));
  });
}

async function preloadModule(path, size, onBytes) {
  const canPreload = document.createElement("link").relList.supports("modulepreload"); // Or it is fetched on import.
  if (canPreload) await addLink("modulepreload", path).catch(async () => Promise.reject(await scriptFailure(path)));
  onBytes(size);
}

export const addStyles = (path) => addLink("stylesheet", path).catch(refuse(path, () => say("it did not arrive")));

const refuse = (path, cause) => () => Promise.reject(failure(path, cause));

/** Resolves once the whole file has arrived. */
async function follow(path, size, request, onBytes) {
  let received = 0;
  const response = await request.catch(refuse(path, () => say("no answer from the server")));
  if (!response.ok) throw failure(path, () => say("the server answered {status}", { status: response.status }));
  if (response.headers.has(UNPACKED)) return onBytes(size);
  const reader = response.clone().body.getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(refuse(path, () => say("the download broke off")));
    if (done) break;
    received += value.length;
    onBytes(value.length);
  }
  if (received !== size) throw failure(path, damaged);
}

/** The response as the runtime needs it. One that was kept is left alone, or its compiled form would not be kept. */
async function prepare(path, request, decoder) {
  const response = await request;
  if (!PACKED.test(path) || response.headers.has(UNPACKED)) return response;
  const { unpack } = await import(urlOf(decoder));
  const type = path.includes(".wasm") ? "application/wasm" : "application/zip";
  return new Response(await unpack(response.body), { headers: { "Content-Type": type, [UNPACKED]: "yes" } });
}

/**
 * Start every download, and answer the runtime's own requests from them until `release()` is called.
 * `finished` rejects with an error that can `explain()` itself; `answers` maps each data file's URL to an unread response.
 */
export function download({ modules, data, decoder }, onFraction) {
  const total = Object.values({ ...modules, ...data }).reduce((sum, size) => sum + size);
  let received = 0;
  const onBytes = (count) => onFraction((received += count) / total);

  const realFetch = window.fetch;
  const answers = new Map();
  const arrivals = Object.entries(modules).map(([path, size]) => preloadModule(path, size, onBytes));
  const checks = [];

  function fetchAfter(earlier, [path, size]) {
    const request = Promise.all(earlier).then(() => realFetch(urlOf(path)));
    const arrival = follow(path, size, request, onBytes);
    const answer = prepare(path, request, decoder);
    answers.set(urlOf(path), answer);
    answer.catch(() => {}); // The check reports it.
    checks.push(arrival.then(() => answer.catch(refuse(path, damaged))));
    return arrival;
  }

  // Python starts without the game, which comes last so that it downloads meanwhile.
  const files = Object.entries(data);
  const game = files.pop();
  const python = files.map((file) => fetchAfter([], file));
  fetchAfter(python, game);

  window.fetch = (resource, options) => {
    const answer = answers.get(`${resource}.xz`) ?? answers.get(`${resource}`);
    return answer?.then((response) => response.clone()) ?? realFetch(resource, options);
  };
  return { finished: Promise.all([...arrivals, ...checks]), answers, release: () => (window.fetch = realFetch) };
}
