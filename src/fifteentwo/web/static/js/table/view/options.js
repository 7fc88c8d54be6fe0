// The menu's choices, which this device remembers.

/** @import { Preferences } from "../../lib/preferences.js" */
/** @import { TableView } from "../feeds/feed.js" */

import { capitalised } from "../../lib/calls.js";
import { preferences, setPreferences } from "../../lib/preferences.js";
import { h, uniqueName } from "../../ui/dom.js";
import { againstCpu } from "../model/moment.js";
import { wordsFor } from "../model/words.js";
import { hasPar } from "./par.js";

/** @param {TableView} view */
export function options(view) {
  const solo = againstCpu(view);
  const opponent = solo && view.players.length === 2 && wordsFor(view).name(view.seat ? 0 : 1);
  return [
    oneOf("speed", "Speed", ["slow", "normal", "fast", "instant"]),
    h(
      "div",
      {},
      tickBox("large", "Large text"),
      tickBox("fourColour", "Four-colour deck"),
      tickBox("sound", "Quiet sounds"),
      opponent && tickBox("banter", `${opponent} chats`),
    ),
    solo &&
      h(
        "details",
        {},
        h("summary", {}, "The coach"),
        tickBox("coach", "Coach points out mistakes"),
        tickBox("askFirst", "Ask “Are you sure?” first", "Marks the game as assisted"),
        tickBox("plain", "Hints without percentages"),
      ),
    h(
      "details",
      {},
      h("summary", {}, "Board and cards"),
      h(
        "div",
        { class: "stack" },
        oneOf("wood", "Board", ["maple", "birch", "cherry", "driftwood"]),
        oneOf("back", "Card backs", ["red", "blue", "plum", "black"]),
        hasPar(view.settings) &&
          tickBox(
            "par",
            "Par holes",
            "Where to be as a deal begins: a ring for the dealer, dots for the pone",
          ),
      ),
    ),
  ];
}

/**
 * @param {"speed" | "wood" | "back"} preference
 * @param {string} legend
 * @param {string[]} values
 */
function oneOf(preference, legend, values) {
  const name = uniqueName(preference);
  const choices = values.map((value) => {
    const checked = preferences[preference] === value;
    const onchange = () => setPreferences({ [preference]: value });
    return h(
      "label",
      {},
      h("input", { type: "radio", name, checked, onchange }),
      capitalised(value),
    );
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, choices));
}

/**
 * @param {keyof Preferences} name
 * @param {string} label
 * @param {string} [note]
 */
function tickBox(name, label, note) {
  const box = h("input", { type: "checkbox", checked: preferences[name] === true });
  box.addEventListener("change", () => setPreferences({ [name]: box.checked }));
  const words = h("span", {}, label, note && [" ", h("small", { class: "soft" }, note)]);
  return h("label", { class: "check" }, box, words);
}
