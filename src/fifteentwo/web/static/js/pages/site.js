// What every page does: it says when the connection is failing, and colours the deck as chosen.

import { watchTrouble } from "../lib/api.js";
import { preferences, watchPreferences } from "../lib/preferences.js";
import { byId, setText } from "../ui/dom.js";

watchTrouble((text) => setText(byId("connection"), text));
watchPreferences(() => {
  document.documentElement.classList.toggle("four-colour", preferences.fourColour);
});
