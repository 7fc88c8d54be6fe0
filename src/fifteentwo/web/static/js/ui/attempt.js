// What a button asks of the server: once at a time, with any refusal shown in words.

import { explain } from "../lib/api.js";

/**
 * Runs `work` unless the button is already busy. If it gives an address, the page goes there.
 * @param {Element} button
 * @param {Element} errorLine
 * @param {() => Promise<string | void>} work
 */
export async function attempt(button, errorLine, work) {
  if (button.hasAttribute("aria-disabled")) return;
  // The `disabled` attribute is not used, as it would drop the keyboard's focus.
  button.setAttribute("aria-disabled", "true");
  const release = () => button.removeAttribute("aria-disabled");
  errorLine.textContent = "";
  try {
    const address = await work();
    if (!address) return release();
    // The button stays busy while the next page loads, and is freed in case the player goes Back.
    addEventListener("pagehide", release, { once: true });
    location.assign(address);
  } catch (error) {
    release();
    errorLine.textContent = explain(error);
    errorLine.scrollIntoView({ block: "nearest" });
  }
}
