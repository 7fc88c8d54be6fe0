// What a button asks of the server: once at a time, with any refusal shown in words.

import { explain } from "../lib/api.js";

/** Whether some button's work is under way. On a slow line people try the button beside it. */
let busy = false;

/**
 * Runs `work` unless other work is under way. If it gives an address, the page goes there.
 * @param {Element} button
 * @param {Element} errorLine
 * @param {() => Promise<string | void>} work
 */
export async function attempt(button, errorLine, work) {
  if (busy) return;
  busy = true;
  // The `disabled` attribute is not used, as it would drop the keyboard's focus.
  button.setAttribute("aria-disabled", "true");
  const release = () => {
    busy = false;
    button.removeAttribute("aria-disabled");
  };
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
