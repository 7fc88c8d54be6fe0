// What every page does: it guards against double taps, applies the preferences, runs the header's
// menu, and says when the connection is failing.

import { watchTrouble } from "../lib/api.js";
import { preferences, reloadPreferences, watchPreferences } from "../lib/preferences.js";
import { byId, setText } from "../ui/dom.js";
import { guardTaps } from "../ui/taps.js";
import { connectHeader } from "./header.js";

guardTaps();
watchTrouble((text) => setText(byId("connection"), text));

watchPreferences(() => {
  document.documentElement.classList.toggle("large-text", preferences.large);
  document.documentElement.classList.toggle("four-colour", preferences.fourColour);
});
addEventListener("storage", ({ key }) => key === "fifteentwo.preferences" && reloadPreferences());
addEventListener("pageshow", ({ persisted }) => persisted && reloadPreferences());

// The table has no header, but a menu of its own.
if (document.querySelector(".site-header")) connectHeader();
