// A form of match settings that keeps its summary true and is remembered on this device.

/** @import { Settings } from "../../lib/types.js" */

import { recall, remember } from "../../lib/preferences.js";
import { fill } from "../../ui/dom.js";
import { dotted, summary } from "./settings-words.js";

const STANDARD = { target: 121, counting: "auto", crib_flush: 5, skunks_count_double: false };
const SINGLE_GAME = { next_dealer: "loser", skunks_count_double: false };
const RATED_CLOCK = "300";

/**
 * @param {HTMLFormElement} form
 * @param {Settings["opponent"]} opponent
 * @param {(settings: Settings) => void} [onChange]
 * @returns {() => Settings} what is chosen now
 */
export function settingsForm(form, opponent, onChange) {
  const key = `fifteentwo.settings.${opponent}`;
  const inputs = [...form.querySelectorAll("input")];
  const clock = /** @type {HTMLSelectElement} */ (form.querySelector("select"));
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (form.querySelector(name));

  /**
   * The form's fields, as they are remembered.
   * @returns {Settings & {watchable?: boolean}}
   */
  function read() {
    /** @type {any} */
    const settings = { opponent, turn_seconds: JSON.parse(clock.value) };
    for (const input of inputs) {
      if (input.type === "checkbox") settings[input.name] = input.checked;
      else if (input.checked) settings[input.name] = JSON.parse(input.value);
    }
    return settings;
  }

  /**
   * A solo game is private unless "Let others watch" is ticked. The box is not named `private`,
   * as version 0.1 remembered `private: false` for people who had never chosen it.
   * @returns {Settings}
   */
  function chosen() {
    const { watchable, ...settings } = read();
    return opponent === "cpu" ? { ...settings, private: !watchable } : settings;
  }

  /**
   * Sets the form's fields, ignoring any value that it does not offer.
   * @param {Record<string, unknown>} settings
   */
  function write(settings) {
    for (const input of inputs) {
      const value = settings[input.name];
      if (input.type === "radio") input.checked ||= input.value === JSON.stringify(value);
      else if (typeof value === "boolean" && !input.disabled) input.checked = value;
    }
    for (const option of clock.options) {
      if (option.value === JSON.stringify(settings.turn_seconds)) option.selected = true;
    }
  }

  function update() {
    const rated = read().rated === true;
    if (rated) write(STANDARD);
    if (read().best_of === 1) write(SINGLE_GAME);
    if (rated && clock.value === "null") clock.value = RATED_CLOCK;
    clock.options[0].disabled = rated;
    for (const rules of form.querySelectorAll(".house-rules"))
      rules.toggleAttribute("disabled", rated);
    for (const words of form.querySelectorAll("[data-rated]"))
      words.toggleAttribute("hidden", words.getAttribute("data-rated") !== String(rated));
    const settings = chosen();
    part(".match-only").hidden = settings.best_of === 1;
    fill(part(".settings-line"), dotted(summary(settings)));
    onChange?.(settings);
  }

  function changed() {
    update();
    remember(key, read());
  }

  write(recall(key, {}));
  update();
  form.addEventListener("change", changed);
  // The reset event comes before the fields go back to their defaults, so they are read later.
  form.addEventListener("reset", () => setTimeout(changed));
  form.addEventListener("submit", (event) => event.preventDefault());
  return chosen;
}
