// The hand counter's answer, drawn.

/** @import { HandCount } from "../../lib/types.js" */

import { countedHand } from "../../ui/counted.js";

/** @param {HandCount} count */
export function drawCount({ cards, starter, items }) {
  // Two cards of a rank typed without suits are told apart by their places.
  const all = [...cards, starter].map((card, place) => (card.length === 1 ? card + place : card));
  return countedHand({
    cards: all.slice(0, -1),
    starter: all[cards.length],
    items: items.map((item) => ({ ...item, cards: item.places.map((place) => all[place]) })),
  });
}
