// The menu shows at once. The splash covers it only while someone is waiting for Python, or when Python cannot start.

import { handOverEarlyStart, repeatsThePress, showEarlyStart } from "./early-start.js";
import { say } from "./language.js";
import { storedSettings } from "./stored.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const LONGEST_DELAY_MS = 30_000;

function cover(reason) {
  if (root.dataset.splash !== "failed") root.dataset.splash = reason;
}

function tell(message, retry) {
  byId("splash-message").textContent = message;
  byId("splash-retry").hidden = !retry;
}

export function showProgress(fraction) {
  for (const bar of document.querySelectorAll("#progress, #splash-progress, #start progress")) bar.value = fraction;
}

/** Offer a way out of a start that has gone quiet. Loading carries on, and the offer goes when it moves again. */
export function showSlowness(stalled) {
  if (root.dataset.splash === "failed" || !byId("splash-message")) return;
  if (stalled) cover("waiting");
  tell(stalled ? say("Loading has stalled. Check your connection, then keep waiting or try again.") : "", stalled);
}

export function showFailure(message, { retry }) {
  cover("failed");
  tell(message(), retry);
  document.querySelector("main").inert = true;
  if (retry) byId("splash-retry").focus();
}

/** Python's start holds presses up. Those that were made on the splash must not land on what takes its place. */
function dropPressesMadeSoFar() {
  const liftedAt = performance.now();
  const options = { capture: true, signal: AbortSignal.timeout(LONGEST_DELAY_MS) };
  let dropping = false;
  function drop(event) {
    if (event.type === "pointerdown") dropping = event.timeStamp < liftedAt;
    else if (!event.detail) return; // A key's click.
    if (!dropping) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const kind of ["pointerdown", "click"]) addEventListener(kind, drop, options);
}

/** Show the splash for a link or a menu button that needs Python. Returns a function that lifts it and presses the button. */
export function holdChoices() {
  let choice = null;

  function onLink() {
    if (!location.hash) return;
    choice = null;
    cover("waiting");
  }

  function onBack() {
    if (location.hash || byId("start").hidden || root.dataset.splash === "failed") return;
    choice = null;
    delete root.dataset.splash;
    showEarlyStart(false, null);
  }

  function onClick(event) {
    if (repeatsThePress(event)) return event.preventDefault();
    const button = event.target.closest("#menu button, #start button");
    if (!button || root.dataset.splash) return;
    event.preventDefault();
    if (button.dataset.do === "back") return showEarlyStart(false, event);
    // The markup has the first choices. A player who has made others waits for Python, which is in their cache.
    if (button.id === "menu-start" && !storedSettings().last_setup) return showEarlyStart(true, event);
    choice = button;
    cover("waiting");
  }

  onLink();
  addEventListener("hashchange", onLink);
  addEventListener("popstate", onBack);
  addEventListener("click", onClick);

  return () => {
    removeEventListener("hashchange", onLink);
    removeEventListener("popstate", onBack);
    removeEventListener("click", onClick);
    if (root.dataset.splash) dropPressesMadeSoFar();
    delete root.dataset.splash;
    document.querySelector("main").inert = false;
    handOverEarlyStart();
    choice?.click();
  };
}
