// The player's language, which must be right at the first paint. The markup is in English, and each of its phrases is
// looked up by that English. The build defines LANGUAGES: { first: [phrase], others: { tag: { path, first: [phrase] } } }.

import { restart } from "./restart.js";

const { first, others } = LANGUAGES;
const ATTRIBUTES = ["aria-label", "title"];
const WORDS_CACHE = `fairsweep:${new URL("./", location.href).pathname}:words`; // Shared with sw.js.

const root = document.documentElement;
const ENGLISH = root.lang;
const places = []; // [node, its English, the phrase to look up]
let phrases = new Map();

/** A phrase in the player's language. The build finds each call, so write the English out in it. */
export function say(english, values = {}) {
  return (phrases.get(english) ?? english).replace(/\{(\w+)\}/g, (slot, name) => values[name]);
}

const languageOf = (tag) => tag.toLowerCase().split("-")[0];
const scriptOf = (tag) => new Intl.Locale(tag).maximize().script;

/** The tag as `Intl` takes it, or else its language alone, or nothing. Browsers pass on tags such as en_US.UTF-8 and C. */
function wellFormed(tag) {
  for (const form of [/^[\w-]*/, /^[a-z]*/i]) {
    try {
      return [new Intl.Locale(tag.trim().match(form)[0].replace(/_/g, "-")).baseName];
    } catch {
      // Try with less of it.
    }
  }
  return [];
}

const wishes = () => [...(navigator.languages ?? []), navigator.language].flatMap(wellFormed);

/** The player's choice, or else the first of the browser's languages that we have, in any variety: es-MX gets es. */
function bestMatch(chosen) {
  const tags = ["en", ...Object.keys(others)];
  for (const wish of tags.includes(chosen) ? [chosen] : wishes()) {
    const kin = tags.filter((tag) => languageOf(tag) === languageOf(wish));
    if (kin.length) return kin.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ?? kin[0];
  }
  return "en";
}

function findPlaces() {
  const note = (node, element) => {
    const [english, { sense }] = [node.nodeValue.trim().replace(/\s+/g, " "), element.dataset];
    if (english) places.push([node, node.nodeValue, sense ? `${sense}|${english}` : english]);
  };
  for (const element of document.body.querySelectorAll(":not(script, noscript, [translate=no], [translate=no] *)")) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) note(node, element);
    for (const name of ATTRIBUTES) if (element.hasAttribute(name)) note(element.getAttributeNode(name), element);
  }
}

function show(tag, pairs) {
  phrases = new Map(pairs);
  root.lang = tag === "en" ? ENGLISH : tag;
  for (const [node, english, phrase] of places) {
    node.nodeValue = phrases.has(phrase) ? english.replace(/\S(?:[^]*\S)?/, () => phrases.get(phrase)) : english;
  }
}

/** A catalogue's text. It is kept once it has proved sound, so that a language once used works offline. */
async function obtain(path) {
  const cache = await (async () => caches.open(WORDS_CACHE))().catch(() => null);
  const kept = await cache?.match(path);
  const text = await (kept ?? (await fetch(path, { priority: "high" }))).text();
  const { page } = JSON.parse(text);
  if (!kept) await cache?.put(path, new Response(text)).catch(() => {});
  return { text, page };
}

/** As `obtain`, for a page that may be older than what the host has. Null if only a newer release has the language. */
async function obtainLater(path) {
  const { obtainWords } = await import(new URL(OFFLINE, location.href).href);
  return obtainWords(path, obtain);
}

/**
 * Show the page in the language of this setting, and let Python change it, through `fairsweepLanguage`.
 * Resolves once the catalogue is here, or cannot be had, in which case the page is in English.
 */
export function followLanguage(setting, parsed) {
  const shared = (window.fairsweepLanguage = {});
  let latest = null;

  async function choose(chosen, get = obtain) {
    const tag = (latest = bestMatch(chosen));
    const catalogue = tag === "en" ? { text: "", page: {} } : await get(others[tag].path);
    await parsed;
    if (tag !== latest) return;
    // The setting is stored by now. Other tabs follow it too, but only the one where it was chosen is reloaded.
    if (!catalogue) return document.getElementById("settings").hidden ? undefined : restart();
    const { text, page } = catalogue;
    show(tag, Object.entries(page));
    // Dates and numbers are written as in the player's own region, if it writes this language in the same script.
    const region = wishes().find((wish) => languageOf(wish) === languageOf(tag) && scriptOf(wish) === scriptOf(tag));
    Object.assign(shared, { chosen, text, tag: root.lang, region: region ?? root.lang });
  }

  const tag = bestMatch(setting);
  root.toggleAttribute("data-untranslated", tag !== "en");
  parsed.then(() => {
    findPlaces();
    if (tag !== "en") show(tag, first.map((phrase, index) => [phrase, others[tag].first[index]]));
    root.removeAttribute("data-untranslated");
  });
  shared.choose = (chosen) => choose(chosen, obtainLater);
  return choose(setting).catch(() => choose("en").then(() => (shared.chosen = setting)));
}
