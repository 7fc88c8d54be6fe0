// Keys for tapping cards into a field: a rank, then its suit if that matters.

import { cardName, cardText, RANKS, SUITS } from "../../ui/cards.js";
import { h } from "../../ui/dom.js";

/**
 * One set of keys, which sits below whichever of the form's card fields was last chosen.
 * @param {HTMLFormElement} form
 */
export function offerPicker(form) {
  const fields = [...form.querySelectorAll(".card-field")];
  let input = fields[0].querySelector("input");

  /**
   * @param {string} text
   * @param {string} label
   * @param {string} look
   * @param {(typed: string) => string} edit
   */
  function key(text, label, look, edit) {
    const onclick = () => {
      if (!input) return;
      input.value = edit(input.value.trimEnd());
      input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return h("button", { type: "button", class: look, "aria-label": label, onclick }, text);
  }

  const keys = h(
    "div",
    {
      class: "picker",
      "data-repeats": true,
      role: "group",
      "aria-label": "Tap a rank, then its suit",
    },
    [...RANKS].map((rank) => {
      const text = cardText(rank);
      return key(text, `${text}, ${cardName(rank)}`, "", (typed) => `${typed} ${text}`.trim());
    }),
    [...SUITS].map((suit) => {
      const symbol = cardText(`A${suit}`).slice(1);
      const name = cardName(`A${suit}`).replace("ace of ", "");
      // Tapping a second suit replaces the card's first.
      const edit = (/** @type {string} */ typed) =>
        typed && typed.replace(/[♣♦♥♠]\uFE0E?$/, "") + symbol;
      return key(symbol, name, `suit-${suit}`, edit);
    }),
    key("⌫", "Take back the last card", "", (typed) => typed.replace(/\s*\S+$/, "")),
  );

  /** @param {Element} chosen */
  function moveTo(chosen) {
    input = chosen.querySelector("input");
    chosen.append(keys);
    for (const field of fields) {
      field.querySelector("button")?.setAttribute("aria-pressed", String(field === chosen));
    }
  }

  for (const field of fields) {
    const button = field.querySelector("button");
    button?.addEventListener("click", () => moveTo(field));
    button?.toggleAttribute("hidden", fields.length === 1);
  }
  moveTo(fields[0]);
}
