// Start Game before Python is up, so that choosing a field overlaps the download. It only shows the markup's choices;
// what they mean is for Python, which is given them afterwards.

const byId = (id) => document.getElementById(id);
const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.offsetParent);
const DOUBLE_PRESS_MS = 400;
const FINGER_REACH = 24;
let changedScreen = null; // The click that last did.

/** The second half of a double press must not land on the screen that the first has brought up. */
export function repeatsThePress({ detail, timeStamp, x, y }) {
  if (!detail || !changedScreen || timeStamp - changedScreen.timeStamp > DOUBLE_PRESS_MS) return false;
  return Math.hypot(x - changedScreen.x, y - changedScreen.y) <= FINGER_REACH;
}

function showPartsOfTheGame() {
  const game = document.querySelector("[name=rules]:checked").value;
  for (const part of document.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(game);
  if (!shown("#sizes :checked").length) shown("#sizes input")[0].checked = true;
}

export function showEarlyStart(show, click) {
  changedScreen = click;
  [byId("menu").hidden, byId("start").hidden] = [show, !show];
  byId("start-form").oninput = show ? showPartsOfTheGame : null;
  if (show && !history.state) history.pushState(1, ""); // Numbered as Python numbers its entries.
  if (show) showPartsOfTheGame(); // A reload may have kept the picks.
  document.querySelector(show ? "#start [data-first]" : "#menu-start").focus({ preventScroll: true });
}

/** Once Python is up: have it open Start Game, and pick again what has been picked. */
export function handOverEarlyStart() {
  const form = byId("start-form");
  if (!form.oninput) return;
  form.oninput = null;
  if (byId("start").hidden) return; // A link has led elsewhere.
  const picks = shown("#start-form :checked").map(({ name, value }) => `[name=${name}][value=${value}]`);
  const [focused, { scrollTop }] = [document.activeElement, byId("start")];
  byId("menu-start").click();
  for (const pick of picks) form.querySelector(pick)?.click();
  (focused.isConnected ? focused : form.querySelector(`[name=${focused.name}]:checked`))?.focus();
  byId("start").scrollTop = scrollTop;
}
