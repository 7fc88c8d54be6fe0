// Suits within text. They are drawn, as a device's fonts may lack them or make emoji of them.

/** @import { Child } from "./dom.js" */

import { SUIT_SIGNS, SUITS } from "../lib/cards.js";
import { h, svg } from "./dom.js";
import { SUIT_OUTLINES } from "./faces.js";

/**
 * One suit, in the size and colour of the text around it. Its sign is kept out of sight, so that
 * the text can still be copied and read aloud.
 * @param {string} suit one of CDHS
 */
export const suitMark = (suit) =>
  h(
    "span",
    { class: "suit-mark" },
    svg(
      "svg",
      { viewBox: "-52 -52 104 104", "aria-hidden": true },
      svg("path", { d: SUIT_OUTLINES[suit] }),
    ),
    h("span", { class: "visually-hidden" }, SUIT_SIGNS[SUITS.indexOf(suit)]),
  );

/**
 * Any text, such as one of the coach's reasons, with each suit sign in it drawn.
 * @param {string} text
 * @returns {Child[]}
 */
export const withSuits = (text) =>
  text.split(/((?:10|[2-9AJQK])?[♣♦♥♠])[\uFE0E\uFE0F]?/).map((part, index) => {
    if (index % 2 === 0) return part;
    const suit = SUITS[SUIT_SIGNS.indexOf(part.slice(-1))];
    return h("span", { class: "suited" }, part.slice(0, -1), suitMark(suit));
  });
