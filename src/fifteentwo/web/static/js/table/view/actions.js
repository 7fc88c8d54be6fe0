// The line that says what is happening, the Hint button, and the main button.

/** @import { Action, Offer } from "../model/instruction.js" */
/** @import { Moment } from "../model/moment.js" */
/** @import { Remarks } from "./remark.js" */

import { paced } from "../../lib/preferences.js";
import { h, setText } from "../../ui/dom.js";
import { instruction, mainButton } from "../model/instruction.js";
import { againstCpu } from "../model/moment.js";
import { button } from "./parts.js";

/** The second half of a double tap comes within this time. */
const DOUBLE_TAP_MS = 350;

/**
 * @param {Remarks} remarks
 * @param {Record<Action | "hint", () => void>} on
 */
export function createActions(remarks, on) {
  const status = h("p", { class: "status", tabindex: -1 });
  const hint = button("hint", on.hint, "Hint");
  hint.setAttribute("aria-keyshortcuts", "H");
  const main = button("primary main-button", press);
  /** @type {Offer | null} */
  let offered = null;
  let tapped = { action: "", at: 0 };
  let timer = 0;
  let announced = 0;

  function press() {
    if (!offered || main.getAttribute("aria-disabled") === "true") return;
    tapped = { action: offered.action, at: performance.now() };
    on[offered.action]();
  }

  /** A button that has just changed under the finger waits a moment before it can be pressed. */
  function enable() {
    clearTimeout(timer);
    const rest = offered?.action === tapped.action ? paced(DOUBLE_TAP_MS) : DOUBLE_TAP_MS;
    const left = tapped.at ? tapped.at + rest - performance.now() : 0;
    main.setAttribute("aria-disabled", String(!offered?.ready || left > 0));
    if (left > 0) timer = setTimeout(enable, left);
  }

  /** @param {Moment} moment */
  function draw(moment) {
    const { view, scene, prompt } = moment;
    offered = mainButton(moment);
    // A player who has picked a card or a number since their last press is not double-tapping.
    if (prompt && (moment.chosen.length || moment.points)) tapped.at = 0;
    main.hidden = !offered;
    main.classList.toggle("ready", offered?.ready === true);
    setText(main, offered?.label ?? "");
    enable();
    const line = instruction(moment);
    setText(status, line);
    status.classList.toggle("asks", prompt !== null);
    hint.hidden =
      !againstCpu(view) || view.seat === null || !["discard", "play"].includes(scene.phase);
    hint.setAttribute("aria-disabled", String(!prompt));
    if (prompt && announced !== prompt.id) {
      announced = prompt.id;
      remarks.announce(`${line}.${prompt.type === "play" ? ` The count is ${scene.count}.` : ""}`);
    }
  }

  return { element: h("div", { class: "actions" }, status, hint, main), draw };
}
