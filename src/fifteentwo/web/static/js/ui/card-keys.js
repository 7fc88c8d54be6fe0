// Keys for tapping in cards: a rank, then its suit if that matters.

import { cardName, cardText, RANKS, SUITS } from "./cards.js";
import { h } from "./dom.js";
import { suitMark } from "./suits.js";

/**
 * Two quick taps on a rank are two cards, since pairs are common and each card shows as it is added.
 * @param {object} on
 * @param {(rank: string) => void} on.rank
 * @param {(suit: string) => void} on.suit
 * @param {() => void} on.back to take back the last card
 */
export function cardKeys(on) {
  /** @type {(face: string | Node, label: string, onclick: () => void, look?: string) => Node} */
  const key = (face, label, onclick, look) =>
    h("button", { type: "button", class: look, "aria-label": label, onclick }, face);
  return h(
    "div",
    {
      class: "picker",
      "data-repeats": true,
      role: "group",
      "aria-label": "Tap a rank, then its suit",
    },
    [...RANKS].map((rank) =>
      key(cardText(rank), `${cardText(rank)}, ${cardName(rank)}`, () => on.rank(rank)),
    ),
    [...SUITS].map((suit) => {
      const name = cardName(`A${suit}`).replace("ace of ", "");
      return key(suitMark(suit), name, () => on.suit(suit), `suit-${suit}`);
    }),
    key("Back", "Back: take back the last card", on.back, "picker-back"),
  );
}
