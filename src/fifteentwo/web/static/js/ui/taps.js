// Makes a double tap do what one tap does, whatever has come under the finger in between.
//
// A second press soon after the first, and at about the same spot, is dropped. Within an element
// marked `data-repeats`, such as a keypad, each press counts. What a dropped press landed on gets
// a `doubletap` event instead of the click, in case the page has something to say about it.

import { recallInTab, rememberInTab } from "../lib/preferences.js";

/** The longest gap within a double tap. It is the same at every speed setting. */
export const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 24;
const KEY = "fifteentwo.tap";

/** @typedef {{at: number, x: number, y: number, keypad?: Element | null}} Press */

export function guardTaps() {
  /** @type {Press} */
  let last = { at: 0, x: 0, y: 0 };
  let repeated = false;

  // The first tap may have opened this page, so each page hands its last press to the next.
  const takeOver = () => {
    last = recallInTab(KEY, last);
  };
  takeOver();
  addEventListener("pageshow", ({ persisted }) => persisted && takeOver());
  addEventListener("pagehide", () => rememberInTab(KEY, { ...last, keypad: null }));

  // A finger also sends mousedown, just before its click, and sends none when it scrolls.
  addEventListener(
    "mousedown",
    ({ timeStamp, clientX: x, clientY: y, target }) => {
      // The event's own time is used, as a busy page may be slow to handle it.
      const at = performance.timeOrigin + timeStamp;
      const keypad = target instanceof Element ? target.closest("[data-repeats]") : null;
      repeated =
        Math.abs(at - last.at) < DOUBLE_TAP_MS &&
        Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX &&
        !(keypad && keypad === last.keypad);
      if (!repeated) last = { at, x, y, keypad };
    },
    { capture: true },
  );

  addEventListener(
    "click",
    (event) => {
      // A click that the keyboard or a script makes has a detail of 0.
      if (!repeated || event.detail === 0) return;
      repeated = false;
      event.preventDefault();
      event.stopImmediatePropagation();
      event.target?.dispatchEvent(new Event("doubletap", { bubbles: true }));
    },
    { capture: true },
  );

  // A browser presses a button again and again for as long as Enter is held down.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    { capture: true },
  );
}
