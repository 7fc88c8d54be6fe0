// Counts a hand. Elsewhere the server does this, but the board must work with no connection.
// A test compares it with the server's count.

/** @import { Card, ScoreItem } from "../../lib/types.js" */

import { RANKS, sortCards, suited } from "../../lib/cards.js";

/** @param {Card} card */
const rank = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * Every way to choose that many of the cards, in their order.
 * @param {Card[]} cards
 * @param {number} size
 * @returns {Card[][]}
 */
function choose(cards, size) {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) =>
    choose(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

/** @param {Card[]} cards */
const makeFifteen = (cards) =>
  cards.reduce((sum, card) => sum + Math.min(rank(card), 10), 0) === 15;

/** @param {Card[]} cards sorted */
const makeRun = (cards) => cards.every((card, at) => rank(card) === rank(cards[0]) + at);

/** @param {Card[]} cards */
const ofOneSuit = (cards) => cards.every((card) => suited(card) && card[1] === cards[0][1]);

/**
 * What a hand scores, in the order that it is said. A card with no suit makes no flush or nobs.
 * @param {Card[]} hand
 * @param {Card} starter
 * @param {boolean} crib
 * @returns {ScoreItem[]}
 */
export function scoreHand(hand, starter, crib) {
  const five = [...hand, starter];
  const sorted = sortCards(five);
  /** @type {(kind: ScoreItem["kind"], groups: Card[][], points?: number) => ScoreItem[]} */
  const items = (kind, groups, points) =>
    groups.map((cards) => ({ kind, cards, points: points ?? cards.length }));

  const fifteens = [2, 3, 4, 5].flatMap((size) => choose(sorted, size)).filter(makeFifteen);
  const pairs = choose(sorted, 2).filter(([a, b]) => rank(a) === rank(b));
  const runs = [5, 4, 3].map((size) => choose(sorted, size).filter(makeRun));
  const flushes = (crib ? [five] : [five, hand]).filter(ofOneSuit);
  const nobs = choose(hand, 1).filter(([card]) => card[0] === "J" && ofOneSuit([card, starter]));
  return [
    ...items("fifteen", fifteens, 2),
    ...items("pair", pairs, 2),
    ...items("run", runs.find((longest) => longest.length) ?? []),
    ...items("flush", flushes.slice(0, 1)),
    ...items("nobs", nobs),
  ];
}
