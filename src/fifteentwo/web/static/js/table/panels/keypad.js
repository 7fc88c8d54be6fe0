// Every possible count as a large button. All look alike, so none gives the answer away.

import { h, uniqueName } from "../../ui/dom.js";

/**
 * @param {string} label
 * @param {number} most
 * @param {(points: number) => void} onPoints
 */
export function createKeypad(label, most, onPoints) {
  const name = uniqueName("points");
  const inputs = Array.from({ length: most + 1 }, (_, points) =>
    h("input", { type: "radio", name, value: points, onchange: () => onPoints(points) }),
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
