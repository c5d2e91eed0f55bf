// The theme, the motion and the size of text, which must be right at the first paint. Python tells of changes.

const THEMES = ["dark", "light", "contrast", "retro"];
const MOTIONS = ["reduced", "full"];
const SYSTEM = {
  contrast: "(forced-colors: active), (prefers-contrast: more)",
  light: "(prefers-color-scheme: light)",
  reduced: "(prefers-reduced-motion: reduce)",
};

/** The player's choice, else the first that the system asks for, else the usual one. */
function settle(chosen, names, usual) {
  if (names.includes(chosen)) return chosen;
  return Object.keys(SYSTEM).find((name) => names.includes(name) && matchMedia(SYSTEM[name]).matches) ?? usual;
}

export function followAppearance(settings) {
  function apply() {
    const root = document.documentElement;
    root.dataset.theme = settle(settings.theme, THEMES, "dark");
    root.dataset.motion = settle(settings.motion, MOTIONS, "full");
    root.toggleAttribute("data-large-text", settings.large_text === true);
    document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--ground");
  }

  for (const query of Object.values(SYSTEM)) matchMedia(query).addEventListener("change", apply);
  addEventListener("fairsweep:appearance", ({ detail }) => {
    if (Object.keys(detail).every((name) => detail[name] === settings[name])) return;
    settings = detail;
    apply();
  });
  apply();
}
