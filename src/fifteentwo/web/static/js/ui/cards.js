// Cards as elements and as words. Classes `lit` and `dim` mark them; `--card-width` sizes them.

/** @import { Card } from "../lib/types.js" */

import { h } from "./dom.js";
import { drawFace, drawRank } from "./faces.js";
import "../lib/preferences.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** On the study pages a card may be typed as its rank alone. @param {Card} card */
const suited = (card) => SUITS.includes(card[1]);

/** @param {Card} card */
const suitClass = (card) => `suit-${suited(card) ? card[1] : "none"}`;

/** @param {Card} card */
const drawing = (card) => (suited(card) ? drawFace(card[0], card[1]) : drawRank(card[0]));

/**
 * "10♥". The invisible last character keeps phones from drawing the suit as an emoji.
 * @param {Card} card
 */
export const cardText = (card) =>
  card[0].replace("T", "10") + (suited(card) ? `${"♣♦♥♠"[SUITS.indexOf(card[1])]}\uFE0E` : "");

/**
 * "ten of hearts"
 * @param {Card} card
 */
export const cardName = (card) =>
  RANK_NAMES[RANKS.indexOf(card[0])] +
  (suited(card) ? ` of ${SUIT_NAMES[SUITS.indexOf(card[1])]}` : "");

/**
 * A copy, by rank and then suit.
 * @param {Card[]} cards
 */
export const sortCards = (cards) =>
  [...cards].sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]) || a.localeCompare(b));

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
    cardText(card),
  );

/**
 * Cards named within a sentence, each after a space.
 * @param {Card[]} cards
 */
export const cardList = (cards) => cards.flatMap((card) => [" ", cardInline(card)]);
