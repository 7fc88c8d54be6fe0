// Handing a link to someone else.

import { h } from "./dom.js";

/** What to say of a link that names this computer by an address that only it can use. */
export const onlyHere = () => [
  "This link works on this computer only. For other devices, start the site with ",
  h("span", { class: "unbroken" }, "--host"),
  " 0.0.0.0.",
];

/**
 * Selects the link, and copies it if the browser allows.
 * @param {HTMLInputElement} link
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyLink(link) {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // Plain http, as on a home network, has no clipboard API. The older command copies the selection.
    return document.execCommand("copy");
  }
}
