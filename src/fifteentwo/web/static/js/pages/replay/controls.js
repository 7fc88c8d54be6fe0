// Moving through the replay by buttons, slider and keyboard.

/** @import { Game } from "./game.js" */

import { byId } from "../../ui/dom.js";

/** @param {Game} game */
export function connectControls({ steps, feed }) {
  const last = steps.length - 1;
  const deals = steps.flatMap(({ events }, step) => (events[0].type === "dealt" ? [step] : []));
  const slider = byId("step-slider", HTMLInputElement);

  /** @type {Record<string, (step: number) => number>} Where each button leads. */
  const moves = {
    "deal-back": (step) => deals.findLast((deal) => deal < step) ?? 0,
    "step-back": (step) => Math.max(step - 1, 0),
    "step-next": (step) => Math.min(step + 1, last),
    "deal-next": (step) => deals.find((deal) => deal > step) ?? last,
  };
  for (const [id, move] of Object.entries(moves)) {
    byId(id).addEventListener("click", () => feed.goTo(move(feed.step)));
  }

  slider.max = String(last);
  slider.addEventListener("input", () => feed.goTo(slider.valueAsNumber));

  document.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    const target = /** @type {Element} */ (event.target);
    const typing = target !== slider && target.closest("input, select, textarea");
    if (!way || typing || event.defaultPrevented) return;
    if (document.querySelector("dialog:modal")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    feed.goTo(moves[`${event.shiftKey ? "deal" : "step"}-${way}`](feed.step));
  });

  feed.onStep((step) => {
    const place = `Step ${step + 1} of ${steps.length}`;
    slider.valueAsNumber = step;
    slider.setAttribute("aria-valuetext", `${place}, deal ${steps[step].table.deal}`);
    byId("step-number").textContent = place;
    for (const [id, move] of Object.entries(moves)) {
      byId(id).setAttribute("aria-disabled", String(move(step) === step));
    }
  });
  byId("replay-controls").hidden = false;
}
