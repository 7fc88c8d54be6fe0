// Every possible count as a large button. All look alike, so none gives the answer away.

import { h, uniqueName } from "../../ui/dom.js";

/**
 * A muggins call has keys of its own look, so that it cannot be taken for the count itself.
 * @param {{type: string, most: number}} prompt
 * @param {(points: number) => void} onPoints
 */
export function createKeypad({ type, most }, onPoints) {
  const [name, muggins] = [uniqueName("points"), type === "muggins"];
  const inputs = Array.from({ length: most + 1 }, (_, points) =>
    h("input", { type: "radio", name, value: points, onchange: () => onPoints(points) }),
  );
  /** @param {number} points */
  const face = (points) => (muggins ? (points ? `+${points}` : "None") : points);
  return {
    element: h(
      "div",
      {
        class: muggins ? "choices keypad muggins" : "choices keypad",
        role: "radiogroup",
        "aria-label": muggins ? "Points missed" : "Your count",
      },
      inputs.map((input, points) => h("label", {}, input, face(points))),
    ),
    /** @param {number | null} chosen */
    set(chosen) {
      inputs.forEach((input, points) => {
        input.checked = points === chosen;
      });
    },
  };
}
