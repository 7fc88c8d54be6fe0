// The header: the number waiting, Large text, and the Menu that holds the links when they do not fit.

import { watchInbox } from "../lib/inbox.js";
import { preferences, setPreferences, watchPreferences } from "../lib/preferences.js";
import { byId, fill, h } from "../ui/dom.js";

export function connectHeader() {
  const [menu, large] = [byId("site-menu"), byId("large-text")];
  const showMenu = (/** @type {boolean} */ open) => menu.setAttribute("aria-expanded", `${open}`);

  menu.addEventListener("click", () => showMenu(menu.getAttribute("aria-expanded") !== "true"));
  large.addEventListener("click", () => {
    // Large text may fold the links into the menu, and this button must stay in sight to undo it.
    if (!preferences.large) showMenu(true);
    setPreferences({ large: !preferences.large });
  });
  watchInbox(({ waiting }) => {
    byId("waiting").hidden = !waiting;
    fill(byId("waiting"), waiting, h("span", { class: "visually-hidden" }, " waiting"));
  });
  watchPreferences(() => large.setAttribute("aria-pressed", `${preferences.large}`));
}
