// What has been typed in a form and not yet sent, kept through a reload or Back.

import { recallInTab, rememberInTab } from "../../lib/preferences.js";

/** @typedef {(string | boolean)[]} Values */

const fieldsIn = (/** @type {Element} */ part) =>
  /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("input, select, textarea")]);

/** @type {(part: Element) => Values} */
const read = (part) =>
  fieldsIn(part).map((field) => (field.type === "radio" ? field.checked : field.value));

/** @type {(part: Element, values: Values) => void} */
function write(part, values) {
  for (const [at, field] of fieldsIn(part).entries()) {
    if (field.type === "radio") field.checked = Boolean(values[at]);
    else field.value = String(values[at]);
  }
}

/**
 * The form needs `autocomplete="off"`, so that the browser puts nothing back by itself.
 * @param {HTMLElement} form
 * @param {string} selector finds the form's parts. One that has been changed elsewhere in the
 *   meantime is left as the server wrote it.
 */
export function keepDraft(form, selector) {
  const key = `fifteentwo.draft ${location.pathname}${location.search} ${form.id}`;
  const parts = [...form.querySelectorAll(selector)];
  const written = parts.map(read);
  /** @type {{written: Values, typed: Values}[]} */
  const kept = recallInTab(key, []);
  for (const [at, part] of parts.entries()) {
    if (JSON.stringify(kept[at]?.written) === JSON.stringify(written[at]))
      write(part, kept[at].typed);
  }
  const keep = () =>
    rememberInTab(
      key,
      parts.map((part, at) => ({ written: written[at], typed: read(part) })),
    );
  // One field's listener for "change" may set another field.
  for (const event of ["input", "change"]) form.addEventListener(event, keep);
  return {
    differs: () => JSON.stringify(parts.map(read)) !== JSON.stringify(written),
    forget: () => rememberInTab(key, null),
  };
}
