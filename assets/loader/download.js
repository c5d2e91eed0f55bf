// Fetches the whole runtime at once. Left alone, PyScript and Pyodide would discover it file by file, report no
// progress, and hang without a word on a file that is missing.

import { say } from "./language.js";

const PACKED = /\.(deflate|brotli)$/;
const WASM = "application/wasm";
const damaged = () => say("it arrived damaged");

const nameOf = (path) => path.split("/").pop();

/** Ask for every file past the browser's cache, which drops its copy. A damaged one cannot always be told by sight. */
export function fetchAfresh({ modules, data }) {
  const again = (path) => fetch(path, { cache: "reload", signal: AbortSignal.timeout(3000) });
  return Promise.allSettled(Object.keys({ ...modules, ...data }).map(again));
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

/** The response as the runtime needs it. WebAssembly of the right type is left alone, or its compiled form is not kept. */
async function prepare(path, request) {
  const response = await request;
  const [format, wasm] = [path.match(PACKED)?.[1], path.includes(".wasm")];
  if (!format && (!wasm || response.headers.get("Content-Type") === WASM)) return response;
  const { body } = response.clone();
  const whole = format ? await new Response(body.pipeThrough(new DecompressionStream(format))).arrayBuffer() : body;
  return new Response(whole, { headers: wasm ? { "Content-Type": WASM } : {} });
}

/**
 * Start every download, and answer the runtime's own requests from them until `release()` is called.
 * `finished` rejects with an error that can `explain()` itself; `requests` maps each data file's URL to its unread response.
 */
export function download({ modules, data }, onFraction) {
  const total = [...Object.values(modules), ...Object.values(data)].reduce((sum, size) => sum + size);
  let received = 0;
  const onBytes = (count) => onFraction((received += count) / total);

  const realFetch = window.fetch;
  const requests = new Map();
  const answers = new Map();
  const arrivals = Object.entries(modules).map(([path, size]) => preloadModule(path, size, onBytes));
  for (const [path, size] of Object.entries(data)) {
    const url = new URL(path, location.href).href;
    const request = realFetch(url);
    const answer = prepare(path, request);
    requests.set(url, request);
    answers.set(url.replace(PACKED, ""), answer);
    const usable = () => answer.catch(() => Promise.reject(failure(path, damaged)));
    arrivals.push(follow(path, size, request, onBytes).then(usable));
  }
  window.fetch = (resource, options) =>
    answers.get(String(resource))?.then((response) => response.clone()) ?? realFetch(resource, options);
  return { finished: Promise.all(arrivals), requests, release: () => (window.fetch = realFetch) };
}
