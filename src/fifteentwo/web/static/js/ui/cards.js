// Cards as elements. Classes `lit` and `dim` mark them; `--card-width` sizes them.

/** @import { Card } from "../lib/types.js" */

import { cardName, cardText, suited } from "../lib/cards.js";
import { h } from "./dom.js";
import { drawFace, drawRank } from "./faces.js";
import { withSuits } from "./suits.js";

export { cardName, cardText, RANKS, SUITS, sortCards } from "../lib/cards.js";

/** @param {Card} card */
const suitClass = (card) => `suit-${suited(card) ? card[1] : "none"}`;

/** @param {Card} card */
const drawing = (card) => (suited(card) ? drawFace(card[0], card[1]) : drawRank(card[0]));

/** @param {Card} card */
const attributes = (card) => ({
  class: `card ${suitClass(card)}`,
  "data-card": card,
  "aria-label": cardName(card),
});

/**
 * A card to look at.
 * @param {Card} card
 */
export const cardFace = (card) => h("span", { ...attributes(card), role: "img" }, drawing(card));

/**
 * A card to press. Set `aria-pressed` to show it chosen.
 * @param {Card} card
 * @param {(event: MouseEvent) => void} onclick
 */
export const cardButton = (card, onclick) =>
  h("button", { ...attributes(card), type: "button", onclick }, drawing(card));

export const cardBack = () => h("span", { class: "card back" });

/**
 * Cards side by side.
 * @param {Card[]} cards
 */
export const cardRow = (cards) => h("div", { class: "cards" }, cards.map(cardFace));

/**
 * A card named within a sentence, in its suit's colour.
 * @param {Card} card
 */
export const cardInline = (card) =>
  h(
    "span",
    { class: `card-name ${suitClass(card)}`, role: "img", "aria-label": cardName(card) },
    withSuits(cardText(card)),
  );

/**
 * Cards named within a sentence, each after a space.
 * @param {Card[]} cards
 */
export const cardList = (cards) => cards.flatMap((card) => [" ", cardInline(card)]);
