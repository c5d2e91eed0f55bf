// Lets one page run the game for test after test, without starting Pyodide again. It runs before the page's own
// scripts. `PYTHON` is the text of warm_python.py.

const RUNTIME_FILE = /\/(pyodide|game)-\w+\//;
let life = new AbortController(); // Aborted when a test is over.
let python, pyscript, entryScript, markup;

// A new document drops the listeners of the old one, and warm_python.py silences the old game. These outlast both.
MediaQueryList.prototype.addEventListener = function (kind, listener) {
  EventTarget.prototype.addEventListener.call(this, kind, listener, { signal: life.signal });
};

const { request } = LockManager.prototype;
LockManager.prototype.request = function (name, options, hold) {
  const { signal } = life;
  const over = new Promise((resolve) => signal.addEventListener("abort", resolve));
  return request.call(this, name, options, (lock) => Promise.race([hold(lock), over]));
};

const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...given) {
  const opening = open.apply(this, given);
  opening.addEventListener("success", () => opening.result.addEventListener("versionchange", () => opening.result.close()));
  return opening;
};

addEventListener("DOMContentLoaded", () => {
  const script = document.querySelector("script[type=py]");
  entryScript = script.textContent;
  script.textContent = PYTHON;
}, { once: true });

/** Returns a function that undoes whatever has since been put on the page's global objects and their prototypes. */
function rememberGlobals() {
  const prototypes = Object.getOwnPropertyNames(window).filter((name) => /^[A-Z]/.test(name)).map((name) => window[name]?.prototype);
  const objects = [window, document, navigator, navigator.clipboard, crypto, performance, ...prototypes.filter(Boolean)];
  const remembered = objects.map((object) => [object, Object.getOwnPropertyDescriptors(object)]);
  return () => {
    for (const [object, members] of remembered) {
      for (const name of Object.getOwnPropertyNames(object)) {
        if (!Object.hasOwn(members, name) && !name.startsWith("__")) delete object[name]; // Playwright's begin so.
      }
      for (const [name, was] of Object.entries(members)) {
        const is = Object.getOwnPropertyDescriptor(object, name);
        if (!is || is.value !== was.value || is.get !== was.get) Object.defineProperty(object, name, was);
      }
    }
  };
}

async function emptyStorage() {
  localStorage.clear();
  sessionStorage.clear();
  await new Promise((resolve, reject) => Object.assign(indexedDB.deleteDatabase("fairsweep"), { onsuccess: resolve, onerror: reject }));
}

/** The loader's last step is to give PyScript its hooks. Resolves with them, since PyScript is not run again. */
function hooksOfTheLoader({ hooks }) {
  const added = [];
  return new Promise((resolve) => (hooks.main.onReady.add = (hook) => (added.push(hook), resolve(added))));
}

window.warmPage = {
  /** Called by warm_python.py, once. */
  attach(given) {
    python = given;
    pyscript = import(document.querySelector("link[href$='/core.js']").href);
    python.start(entryScript);
  },

  /** Leave an empty document and empty storage. */
  async stop() {
    python.stop();
    life.abort();
    life = new AbortController();
    restoreGlobals();
    document.adoptedStyleSheets = [];
    document.open(); // It stays open for `start`, so that listeners which a test adds before then are kept.
    await emptyStorage();
  },

  /** Write the page anew, which runs the loader, and then start the game in the Python that is there. */
  async start(address) {
    history.replaceState(null, "", address);
    // The policy is in force already.
    markup ??= (await (await fetch("./")).text()).replace(/<meta http-equiv[^]*?>|<script type="py"[^]*?<\/script>/g, "");
    const { fetch: fetchFile } = window;
    window.fetch = (file, options) => (RUNTIME_FILE.test(file) ? new Promise(() => {}) : fetchFile(file, options));
    const hooks = hooksOfTheLoader(await pyscript);
    document.write(markup);
    document.close();
    for (const hook of await hooks) hook({ interpreter: python.interpreter });
    await document.fonts.ready;
    python.start(entryScript);
  },
};

const restoreGlobals = rememberGlobals();
