// What the login and account pages' forms share. Importing this makes the Show buttons work.

import { attempt } from "../../ui/attempt.js";
import { byId } from "../../ui/dom.js";

/**
 * What has been typed in a field, or nothing if the page has no such field.
 * @param {string} id
 */
export const typed = (id) => (document.getElementById(id) ? byId(id, HTMLInputElement).value : "");

/**
 * Sends a form through `work`, if the page has that form.
 * @param {string} id
 * @param {(form: HTMLFormElement) => Promise<string | void>} work may give an address to go to
 */
export function onSubmit(id, work) {
  const form = document.getElementById(id);
  if (!(form instanceof HTMLFormElement)) return;
  const [button, errorLine] = ["button:not([type])", ".error"].map(
    (part) => /** @type {Element} */ (form.querySelector(part)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(button, errorLine, () => work(form));
  });
}

for (const button of document.querySelectorAll("[data-shows]")) {
  const input = byId(button.getAttribute("data-shows") ?? "", HTMLInputElement);
  const show = (/** @type {boolean} */ shown) => {
    input.type = shown ? "text" : "password";
    button.textContent = shown ? "Hide" : "Show";
  };
  button.addEventListener("click", () => show(input.type === "password"));
  // Password managers only offer to save a field that is hidden when it is sent.
  input.form?.addEventListener("submit", () => show(false));
}
