// The dialog for names and rules.

/** @import { Rules } from "./score.js" */

import { byId } from "../../ui/dom.js";

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const nameFields = [0, 1].map((lane) => byId(`setup-name-${lane}`, HTMLInputElement));
const field = (/** @type {string} */ name) => /** @type {any} */ (form.elements.namedItem(name));
const CHOICES = /** @type {const} */ (["target", "bestOf", "loserDeals"]);

/** @returns {Rules} */
function chosen() {
  const [target, bestOf, loserDeals] = CHOICES.map((name) => JSON.parse(field(name).value));
  return { target, bestOf, loserDeals, skunksDouble: field("skunksDouble").checked };
}

/**
 * @param {{names: string[], rules: Rules, begun: boolean}} now
 * @param {(names: string[], restartWith: Rules | null) => void} onSave
 */
export function openSetup({ names, rules, begun }, onSave) {
  for (const lane of [0, 1]) nameFields[lane].value = names[lane];
  for (const name of CHOICES) field(name).value = JSON.stringify(rules[name]);
  field("skunksDouble").checked = rules.skunksDouble;
  const before = JSON.stringify(chosen());
  const changed = () => JSON.stringify(chosen()) !== before;

  byId("setup-warning").hidden = true;
  form.onchange = () => {
    byId("setup-warning").hidden = !(begun && changed());
  };
  form.onsubmit = ({ submitter }) => {
    const button = submitter?.getAttribute("value");
    if (!button) return;
    const typed = nameFields.map((input) => input.value.trim());
    onSave(typed, button === "restart" || changed() ? chosen() : null);
  };
  dialog.showModal();
}
