// Every count from 0 to 29 as a large button. All look alike, so none gives the answer away.

import { h } from "../ui/dom.js";

export const BEST_HAND = 29;

/**
 * @param {string} label
 * @param {(points: number) => void} onPoints
 */
export function createKeypad(label, onPoints) {
  const inputs = Array.from({ length: BEST_HAND + 1 }, (_, points) =>
    h("input", { type: "radio", name: "points", value: points, onchange: () => onPoints(points) }),
  );
  return {
    element: h(
      "div",
      { class: "choices keypad", role: "radiogroup", "aria-label": label },
      inputs.map((input, points) => h("label", {}, input, points)),
    ),
    /** @param {number | null} chosen */
    set(chosen) {
      inputs.forEach((input, points) => {
        input.checked = points === chosen;
      });
    },
  };
}
