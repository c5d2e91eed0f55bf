// Fetches the whole runtime at once. Left alone, PyScript and Pyodide would discover it file by file, report no
// progress, and hang without a word on a file that is missing.

import { inflateCopy } from "./brotli.js";
import { say } from "./language.js";

const PACKED = /\.deflate$/;
const WASM = "application/wasm";
const damaged = () => say("it arrived damaged");

const nameOf = (path) => path.split("/").pop();
const urlOf = (path) => new URL(path, location.href).href;
const isWasm = (path) => path.includes(".wasm");

/** Ask for every file past the browser's cache, which drops its copy. A damaged one cannot always be told by sight. */
export function fetchAfresh({ modules, data, brotli }) {
  const again = (path) => fetch(path, { cache: "reload", signal: AbortSignal.timeout(3000) });
  const copies = Object.values(brotli).map((copy) => copy.path);
  return Promise.allSettled([...Object.keys({ ...modules, ...data }), ...copies].map(again));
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

function preloadModule(path, size, onBytes) {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: path });
  if (!link.relList.supports("modulepreload")) return onBytes(size); // It is fetched when it is imported.
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(onBytes(size));
    link.onerror = () => scriptFailure(path).then(reject);
    document.head.append(link);
  });
}

async function follow(path, size, request, onBytes) {
  const refuse = (cause) => () => Promise.reject(failure(path, cause));
  let received = 0;
  const response = await request.catch(refuse(() => say("no answer from the server")));
  if (!response.ok) throw failure(path, () => say("the server answered {status}", { status: response.status }));
  const reader = response.clone().body.getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(refuse(() => say("the download broke off")));
    if (done) break;
    received += value.length;
    onBytes(value.length);
  }
  if (received !== size) throw failure(path, damaged);
}

const served = (path, contents) => new Response(contents, { headers: isWasm(path) ? { "Content-Type": WASM } : {} });

/** The response as the runtime needs it. WebAssembly of the right type is left alone, or its compiled form is not kept. */
async function prepare(path, request) {
  const response = await request;
  const packed = PACKED.test(path);
  if (!packed && (!isWasm(path) || response.headers.get("Content-Type") === WASM)) return response;
  const { body } = response.clone();
  const whole = packed ? await new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer() : body;
  return served(path, whole);
}

/**
 * Start every download, and answer the runtime's own requests from them until `release()` is called.
 * `finished` rejects with an error that can `explain()` itself; `requests` maps each data file's URL to its unread response.
 */
export function download({ modules, data, brotli }, onFraction) {
  const sizes = Object.entries({ ...modules, ...data }).map(([path, size]) => brotli[path]?.size ?? size);
  let [received, total] = [0, sizes.reduce((sum, size) => sum + size)];
  const onBytes = (count) => onFraction((received += count) / total);

  const realFetch = window.fetch;
  const requests = new Map();

  function fetchUsual(path, size) {
    const request = realFetch(urlOf(path));
    const answer = prepare(path, request);
    requests.set(urlOf(path), request);
    answer.catch(() => {}); // The arrival reports it.
    const usable = () => answer.catch(() => Promise.reject(failure(path, damaged)));
    return { answer, arrival: follow(path, size, request, onBytes).then(usable) };
  }

  async function fetchCopy({ path, size, hash }) {
    const request = realFetch(urlOf(path));
    const arrival = follow(path, size, request, onBytes);
    const [contents] = await Promise.all([request.then((response) => inflateCopy(response, hash, arrival)), arrival]);
    requests.set(urlOf(path), request);
    return { answer: served(path, contents) };
  }

  /** Whatever goes wrong with a copy, the usual file takes its place. */
  async function fetchEither(path, size) {
    if (!brotli[path]) return fetchUsual(path, size);
    return fetchCopy(brotli[path]).catch(() => {
      total += size;
      return fetchUsual(path, size);
    });
  }

  const files = new Map(Object.entries(data).map((file) => [urlOf(file[0]).replace(PACKED, ""), fetchEither(...file)]));
  const arrivals = [
    ...Object.entries(modules).map(([path, size]) => preloadModule(path, size, onBytes)),
    ...[...files.values()].map(async (file) => (await file).arrival),
  ];
  window.fetch = (resource, options) =>
    files.get(String(resource))?.then(async ({ answer }) => (await answer).clone()) ?? realFetch(resource, options);
  return { finished: Promise.all(arrivals), requests, release: () => (window.fetch = realFetch) };
}
