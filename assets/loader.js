// Everything that must happen before Python can. The build bundles this into the head of the page, and defines RUNTIME:
// { entry, decoder, styles, modules: { path: bytes }, data: { path: bytes } }.
// `decoder` is the path of loader/xz.js, and OFFLINE that of loader/offline.js. Both are among the modules.

import { followAppearance } from "./loader/appearance.js";
import { fetchAfresh } from "./loader/download.js";
import { followLanguage } from "./loader/language.js";
import { browserProblem, startPython } from "./loader/python.js";
import { restart } from "./loader/restart.js";
import { holdChoices, showFailure, showProgress, showSlowness } from "./loader/splash.js";
import { countUnfinishedGames, storedSettings } from "./loader/stored.js";

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

async function load() {
  const settings = storedSettings();
  followAppearance(settings);
  const worded = followLanguage(settings.language ?? "", parsed);
  const carryOutChoice = holdChoices();
  parsed.then(() => {
    document.getElementById("splash-retry").addEventListener("click", () => fetchAfresh(RUNTIME).then(restart));
    document.getElementById("continue").hidden = countUnfinishedGames() < 1;
    document.getElementById("menu-unfinished").hidden = countUnfinishedGames() < 2;
  });

  const problem = browserProblem();
  if (problem) return worded.then(() => showFailure(problem, { retry: false }));

  const downloads = await startPython(RUNTIME, {
    pageReady: worded,
    onProgress: showProgress,
    onStall: showSlowness,
    onFailure: (message) => showFailure(message, { retry: true }),
  });
  carryOutChoice();
  const { keepOffline } = await import(new URL(OFFLINE, location.href).href);
  keepOffline(downloads);
}

load();
