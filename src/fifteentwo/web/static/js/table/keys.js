// Playing by keyboard: numbers pick, Enter confirms, and the focus always has somewhere to be.

/** @import { Turn } from "./turn.js" */

import { byId } from "../ui/dom.js";
import { BEST_HAND } from "./keypad.js";

/**
 * @param {Turn} turn
 * @returns {() => void} to call after each drawing
 */
export function listenToKeys(turn) {
  let typing = false;

  /** @param {number} digit */
  function pick(digit) {
    const type = turn.prompt?.type;
    if (type === "count" || type === "muggins") {
      const joined = (turn.points ?? 0) * 10 + digit;
      turn.enter(joined <= BEST_HAND ? joined : digit);
      return focusOn(".keypad :checked");
    }
    const card = focusOn(`#hand [aria-keyshortcuts="${digit}"]`)?.dataset.card;
    if (card) turn.choose(card);
  }

  /** @param {KeyboardEvent} event */
  function enter(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const onChosenCard = turn.answer && target.matches('#hand [aria-pressed="true"]');
    // Holding Enter down must not run through the hands and play a card.
    if (event.repeat) return event.preventDefault();
    if (target.matches("a, button") && !onChosenCard) return;
    event.preventDefault();
    byId("primary").click();
  }

  addEventListener("pointerdown", () => {
    typing = false;
    byId("table").classList.remove("by-keyboard");
  });
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    typing = true;
    byId("table").classList.add("by-keyboard");
    if (target.closest("dialog:modal, form, input:not([type=radio])")) return;
    if (/^\d$/.test(key)) pick(Number(key));
    else if (key === "Enter") enter(event);
    else if (key === "Backspace" && turn.points !== null) {
      turn.enter(turn.prompt?.type === "muggins" ? 0 : null);
    } else if (key.toLowerCase() === "h" && !byId("hint").hidden) byId("hint").click();
    else if (key.startsWith("Arrow") && target.closest("#hand")) {
      /** @type {HTMLElement[]} */
      const cards = [...byId("hand").querySelectorAll("button")];
      const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
      cards.at((cards.indexOf(target) + step) % cards.length)?.focus();
    }
  });

  // A screen reader's touch sends no keys, so any focus that the table once had is looked after.
  let hadFocus = false;
  byId("table").addEventListener("focusin", () => {
    hadFocus = true;
  });

  return function keepFocus() {
    const active = /** @type {HTMLElement} */ (document.activeElement);
    const lost = active === document.body || !active.getClientRects().length;
    const parked = active.id === "status" || (active.id === "primary" && !active.matches(".ready"));
    if (!(typing || hadFocus) || !(lost || parked)) return;
    if (focusOn("#primary.ready") || focusOn(".ending-again .primary")) return;
    if (focusOn('#hand [aria-disabled="false"]') || focusOn(".keypad input")) return;
    byId("status").focus();
  };
}

/** @param {string} selector */
function focusOn(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement) || !element.getClientRects().length) return null;
  element.focus({ preventScroll: true });
  return element;
}
