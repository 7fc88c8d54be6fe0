// Lets cards be tapped into an analyser's fields.

import { cardKeys } from "../../ui/card-keys.js";
import { cardText } from "../../ui/cards.js";

const SUIT_OF_LAST_CARD = /([0-9atjqk])[cdhs♣♦♥♠]\uFE0E?$/i;

/**
 * One set of keys, which sits below whichever of the form's card fields was last chosen.
 * @param {HTMLFormElement} form
 */
export function offerPicker(form) {
  const fields = [...form.querySelectorAll(".card-field")];
  let input = fields[0].querySelector("input");

  /** @param {(typed: string) => string} change */
  function edit(change) {
    if (!input) return;
    input.value = change(input.value.trimEnd());
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const keys = cardKeys({
    rank: (rank) => edit((typed) => `${typed} ${cardText(rank)}`.trim()),
    // A field cannot hold a drawn suit, so it gets the letter. A second suit replaces the first.
    suit: (suit) =>
      edit((typed) => typed && typed.replace(SUIT_OF_LAST_CARD, "$1") + suit.toLowerCase()),
    back: () => edit((typed) => typed.replace(/\s*\S+$/, "")),
  });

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
