// Runs before the page's own scripts. `look()` gives all that one turn of random play needs, in one call.

const CONTROLS = "button, label, summary, textarea, [role=grid], [role=img]";
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const shows = (part) => part.checkVisibility({ visibilityProperty: true });
const scene = () => document.querySelector("dialog[open]") ?? document.querySelector(".screen:not([hidden], [inert])");
const describe = (part) => part.id || (part.ariaLabel ?? part.textContent).trim().slice(0, 30) || part.name || part.tagName;
let controls = [];

// As on any page, the player can send the focus away: by a press on no control, or by Tab past the last.
let sentAway = false;
for (const kind of ["pointerdown", "mousedown"]) {
  addEventListener(kind, ({ target }) => (sentAway ||= !target.closest("button:enabled, summary, [data-cell]")), true);
}
addEventListener("keydown", ({ key }) => (sentAway ||= key === "Tab"), true);
addEventListener("focusin", ({ target }) => (sentAway &&= Boolean(target.closest("#notice"))), true);

function focusProblem() {
  const focused = document.activeElement;
  if (focused === document.body) return sentAway ? null : "nothing";
  const inReach = scene().contains(focused) || focused.closest("#notice");
  return inReach && shows(focused) ? null : describe(focused);
}

/** A part that is too wide, and what sticks out of it. */
function withCauses(whole) {
  const sticksOut = (part) => !part.closest(".board") && part.getBoundingClientRect().right > innerWidth + 1;
  return [whole, ...all("*", whole).filter(sticksOut)].map(describe);
}

window.look = () => {
  const board = document.getElementById("board");
  const tiles = all("[data-cell]", board);
  const wide = (part) => part.scrollWidth > part.clientWidth + 1;
  controls = [...all(CONTROLS, scene() ?? document), ...all("#notice[data-open] button")].filter(shows);
  return JSON.stringify({
    screens: all(".screen:not([hidden], [inert])").map((screen) => screen.id),
    dialog: document.querySelector("dialog[open]")?.id ?? null,
    crash: document.querySelector("#crash[open]")?.innerText ?? null,
    controls: controls.map(describe),
    stray_focus: scene() ? focusProblem() : null,
    too_wide: [document.documentElement, ...all(".screen, dialog")].filter(wide).flatMap(withCauses),
    pressed: all("[data-pressed], [data-hold=waiting]").length,
    magnified: visualViewport.scale !== 1,
    status: board.dataset.status,
    face: document.getElementById("face").dataset.face,
    result: !document.getElementById("result").hidden,
    counters: Object.fromEntries(all(".counter [data-value]").map((counter) => [counter.id, counter.dataset.value])),
    tiles: tiles.map((tile) => (tile.getAttribute("data-clue") ?? tile.getAttribute("data-state"))[0]).join(""),
    cursors: all("[data-cursor]", board).length,
    game: JSON.parse(probe.game()),
  });
};

/** Scroll to a control of the last look, or to what a selector finds, and give a point in it. */
window.aim = (target, across, down) => {
  const part = controls[target] ?? document.querySelector(target);
  if (!part) return [0, 0];
  part.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { x, y, width, height } = part.getBoundingClientRect();
  const within = (value, most) => Math.max(0, Math.min(value, most - 1));
  return [within(x + width * across, innerWidth), within(y + height * down, innerHeight)];
};

/** Selects the button that a lost player would press to get nearer to the main menu. */
window.wayOut = () => {
  const ways = "#notice[data-open] button, #pause-button, #pause [data-with=menu], .bar .back";
  const buttons = all(ways).filter((button) => shows(button) && !button.closest("[inert]"));
  controls = [buttons.find((button) => button.closest("#notice")) ?? buttons[0]];
  return Boolean(controls[0]);
};

/** As if a file had been dropped on the page or, with no name, its text pasted. */
window.handOver = (name, bytes) => {
  const [transfer, data, options] = [new DataTransfer(), new Uint8Array(bytes), { bubbles: true, cancelable: true }];
  if (name) transfer.items.add(new File([data], name));
  else transfer.setData("text/plain", new TextDecoder().decode(data));
  const event = name
    ? new DragEvent("drop", { ...options, dataTransfer: transfer })
    : new ClipboardEvent("paste", { ...options, clipboardData: transfer });
  document.activeElement.dispatchEvent(event);
};

// The run stays on the page: a link to the licences, or to another site, is not followed.
addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault(), true);
