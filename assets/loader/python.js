// Starts PyScript, and watches it until the game takes input.

import { allowForRefusedChannel, standInForDatabases } from "./blocked.js";
import { addStyles, download } from "./download.js";
import { say } from "./language.js";

const PATIENCE_MS = 20_000;
const DOWNLOAD_SHARE = 0.8;
const STAGES = { "Loading interpreter": 0.04, "Loaded interpreter": 0.14, "Loaded Pyodide": 0.17 };
const crashed = () => say("The game ran into an error while starting. Your saved games are still here. Please try again.");

// A module whose one function takes an externref and holds a `try` block: Pyodide needs both features.
const WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0, 10, 7, 1, 5, 0, 6, 64, 11, 11];

const root = document.documentElement;

/** Why the game cannot run here at all, if it cannot. A message is a function, since its words may not be here yet. */
export function browserProblem() {
  if (location.protocol === "file:") {
    return () => say("Fairsweep cannot run from a file. Put this folder on a web server, or run “fairsweep play”.");
  }
  if (typeof WebAssembly !== "object") {
    return () => say("Fairsweep needs WebAssembly, which this browser lacks or has switched off.");
  }
  // Safari gained DecompressionStream in 16.4.
  if (window.DecompressionStream && WebAssembly.validate(new Uint8Array(WASM_PROBE))) return null;
  return () => say("This browser is too old for Fairsweep. It needs Chrome 112, Firefox 121, Safari 16.4 or newer.");
}

function untilReady() {
  return new Promise((resolve) => new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] }));
}

/** With stack switching on, Chromium's tab can crash while Pyodide loads. The game never uses it, and WebKit lacks it. */
function hideStackSwitching() {
  for (const name of ["Suspending", "promising", "Suspender"]) delete WebAssembly[name];
}

/** Pyodide swallows the error from WebAssembly that does not compile, and then waits for ever. */
function watchCompiling(onError) {
  const compile = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const compiled = compile(...given);
    compiled.catch(onError);
    return compiled;
  };
}

async function runPyScript(entry) {
  hideStackSwitching();
  allowForRefusedChannel();
  const restoreDatabases = standInForDatabases();
  const { hooks } = await import(new URL(entry, location.href).href);
  hooks.main.onReady.add(restoreDatabases);
  // Ahead of PyScript's own first import, so that it finds its package in the archive, already compiled.
  hooks.main.onReady.add(({ interpreter }) => interpreter.pyimport("sys").path.insert(0, "/game.zip"));
}

/**
 * Resolves, with the downloaded responses by URL, once the game takes input. `onFailure` gets a message for the player.
 * The watch goes on after that, for the error may have been a browser extension's.
 */
export async function startPython(runtime, { pageReady, onProgress, onStall, onFailure }) {
  const starting = new AbortController();
  const { signal } = starting;
  let [downloaded, booted, watchdog] = [0, 0, 0];

  function advance() {
    if (signal.aborted) return;
    onProgress(downloaded * DOWNLOAD_SHARE + booted);
    onStall(false);
    clearTimeout(watchdog);
    watchdog = setTimeout(onStall, PATIENCE_MS, true);
  }

  function onStage({ detail }) {
    booted = STAGES[detail] ?? booted;
    advance();
  }

  const { finished, answers, release } = download(runtime, (fraction) => {
    downloaded = fraction;
    advance();
  });
  const fail = (message) => pageReady.then(() => signal.aborted || onFailure(message));
  // A crash is often the echo of a failed download, which is the more useful thing to report.
  const crash = () => finished.then(() => fail(crashed)).catch(() => {});
  const report = (error) => fail(error.explain ?? crashed);

  finished.catch(report);
  addEventListener("py:progress", onStage, { signal });
  addEventListener("py:done", crash, { signal });
  addEventListener("unhandledrejection", crash, { signal });
  watchCompiling(crash);
  // A failure of PyScript is an unhandled rejection too, which the console shows.
  pageReady.then(() => addStyles(runtime.styles)).then(() => runPyScript(runtime.entry), report);
  advance();

  await untilReady();
  starting.abort();
  clearTimeout(watchdog);
  release();
  onProgress(1);
  return answers;
}
