// Playing by keyboard: numbers pick, Enter confirms, and the focus always has somewhere to be.

/** @import { Turn } from "../model/turn.js" */

/**
 * @param {HTMLElement} table
 * @param {Turn} turn
 * @param {AbortSignal} signal
 * @returns {() => void} to call after each drawing
 */
export function listenToKeys(table, turn, signal) {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (table.querySelector(selector));
  // While nothing on the page has the focus, keys go to the table that had it last, or else to the
  // page's first.
  let ours = document.querySelector(".table:not(.still)") === table;
  let [typing, hadFocus] = [false, false];

  /** @param {string} selector */
  function focusOn(selector) {
    const element = find(selector);
    if (!element?.getClientRects().length) return null;
    element.focus({ preventScroll: true });
    return element;
  }

  /** @param {number} digit */
  function pick(digit) {
    if (turn.prompt && "most" in turn.prompt) {
      turn.type(digit);
      return focusOn(".keypad :checked");
    }
    const card = focusOn(`.hand [aria-keyshortcuts="${digit}"]`)?.dataset.card;
    if (card) turn.choose(card);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} target
   */
  function enter(event, target) {
    const onChosenCard = turn.answer && target.matches('.hand [aria-pressed="true"]');
    // Holding Enter down must not run through the hands and play a card.
    if (event.repeat) return event.preventDefault();
    if (target.matches("a, button") && !onChosenCard) return;
    event.preventDefault();
    find(".main-button")?.click();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
    if (!table.contains(target) && !(ours && target === document.body)) return;
    typing = true;
    table.classList.add("by-keyboard");
    if (target.closest("form, input:not([type=radio])")) return;
    if (/^\d$/.test(key)) pick(Number(key));
    else if (key === "Enter") enter(event, target);
    else if (key === "Backspace" && turn.points !== null) {
      turn.enter(turn.prompt?.type === "muggins" ? 0 : null);
    } else if (key.toLowerCase() === "h") find(".hint:not([hidden])")?.click();
    else if (key.startsWith("Arrow") && target.closest(".hand")) {
      const cards = /** @type {HTMLElement[]} */ ([...table.querySelectorAll(".hand button")]);
      const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
      cards.at((cards.indexOf(target) + step) % cards.length)?.focus();
    }
  }

  /** @param {Event} event a press, or the focus moving */
  function follow({ type, target }) {
    const within = target instanceof Element ? target.closest(".table") : null;
    if (within) ours = within === table;
    // A screen reader's touch sends no keys, so any focus that the table once had is looked after.
    if (type === "focusin") hadFocus ||= within === table;
    else {
      typing = false;
      table.classList.remove("by-keyboard");
    }
  }

  document.addEventListener("keydown", onKey, { signal });
  for (const type of ["pointerdown", "focusin"])
    document.addEventListener(type, follow, { signal });

  return function keepFocus() {
    const active = /** @type {HTMLElement} */ (document.activeElement);
    const lost = active === document.body || !active.getClientRects().length;
    const parked = active.matches(".status, .main-button:not(.ready)");
    if (!ours || !(typing || hadFocus) || !(lost || parked)) return;
    if (focusOn(".main-button.ready") || focusOn(".ending-again .primary")) return;
    if (focusOn('.hand [aria-disabled="false"]') || focusOn(".keypad input")) return;
    focusOn(".status");
  };
}
