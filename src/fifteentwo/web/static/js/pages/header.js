// The header's buttons: Large text, and the Menu that holds the links when they do not fit.

import { preferences, setPreferences, watchPreferences } from "../lib/preferences.js";
import { byId } from "../ui/dom.js";

export function connectHeader() {
  const [menu, large] = [byId("site-menu"), byId("large-text")];
  const showMenu = (/** @type {boolean} */ open) => menu.setAttribute("aria-expanded", `${open}`);

  menu.addEventListener("click", () => showMenu(menu.getAttribute("aria-expanded") !== "true"));
  large.addEventListener("click", () => {
    // Large text may fold the links into the menu, and this button must stay in sight to undo it.
    showMenu(true);
    setPreferences({ large: !preferences.large });
  });
  watchPreferences(() => large.setAttribute("aria-pressed", `${preferences.large}`));
}
