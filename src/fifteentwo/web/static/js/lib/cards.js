// Cards in words, and in order.

/** @import { Card } from "./types.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const SUIT_SIGNS = "♣♦♥♠";
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** On the study pages a card may be typed as its rank alone. @param {Card} card */
export const suited = (card) => SUITS.includes(card[1]);

/**
 * "10♥". On a page, pass it through `withSuits`. Where only plain text will do, the invisible last
 * character keeps phones from drawing the suit as an emoji.
 * @param {Card} card
 */
export const cardText = (card) =>
  card[0].replace("T", "10") + (suited(card) ? `${SUIT_SIGNS[SUITS.indexOf(card[1])]}\uFE0E` : "");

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
