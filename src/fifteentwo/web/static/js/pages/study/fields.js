// Reads and writes the fields of an analyser's form.

import { setText } from "../../ui/dom.js";

const STAR = /[*∗＊]/;

/**
 * Sets a field, if the form has it. Returns false if it is a choice that has no such option.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
export function write(form, name, value) {
  const control = form.elements.namedItem(name);
  if (control instanceof HTMLInputElement) control.value = value;
  if (!(control instanceof RadioNodeList)) return true;
  control.value = value.toLowerCase();
  return control.value === value.toLowerCase();
}

/**
 * The question, without the house rules that are as usual.
 * @param {HTMLFormElement} form
 */
export function readForm(form) {
  const query = new URLSearchParams();
  for (const input of form.querySelectorAll("input")) {
    const usual = input.defaultChecked && input.closest("details");
    const given = input.type === "radio" ? input.checked && !usual : input.value.trim();
    if (given) query.set(input.name, input.value.trim());
  }
  return query;
}

/** @param {HTMLFormElement} form */
const scoreField = (form) =>
  /** @type {HTMLInputElement | null} */ (form.elements.namedItem("score"));

/**
 * Sets the Dealer/Pone switch by the star in the score, if there is one: 108*-97 means I deal.
 * @param {HTMLFormElement} form
 */
export function followStar(form) {
  const [before, after] = scoreField(form)?.value.normalize("NFKC").split(STAR) ?? [];
  if (after === undefined) return;
  // The star is theirs if it follows the dash, or if it is written against their number.
  const mine = /^\D*\d*$/.test(before) || (/^\D*\d+\s+$/.test(before) && /^\D/.test(after));
  write(form, "role", mine ? "dealer" : "pone");
}

/**
 * Sets the switches to what the coach understood, as typed words may have overruled them.
 * @param {HTMLFormElement} form
 * @param {{dealer?: boolean, crib?: boolean}} answer
 */
export function followAnswer(form, { dealer, crib }) {
  if (dealer !== undefined) write(form, "role", dealer ? "dealer" : "pone");
  if (crib !== undefined) write(form, "crib", String(crib));
}

/** @param {HTMLFormElement} form */
export function removeStar(form) {
  const field = scoreField(form);
  if (field) field.value = field.value.split(STAR).join("");
}

/**
 * Names any unusual house rule on the line that opens them, and returns whether there is one.
 * @param {HTMLFormElement} form
 */
export function describeHouseRules(form) {
  const query = readForm(form);
  const unusual = [
    query.has("target") && `game to ${query.get("target")}`,
    query.has("crib_flush") && "four-card crib flush",
    query.has("objective") && "skunks count",
  ].filter(Boolean);
  const summary = /** @type {HTMLElement} */ (form.querySelector("summary"));
  setText(summary, unusual.length ? `House rules: ${unusual.join(", ")}` : "House rules");
  return unusual.length > 0;
}
