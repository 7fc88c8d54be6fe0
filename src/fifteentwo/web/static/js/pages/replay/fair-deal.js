// The fair deal worked out again in the browser, as rules/fair_deal.py does it. Needs WebCrypto.

/** @import { Card } from "../../lib/types.js" */

import { RANKS, SUITS } from "../../ui/cards.js";

const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * In hexadecimal.
 * @param {string} text
 */
export async function sha256(text) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytesOf(text)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Shuffle 0 is cut for the first deal; shuffle n is dealt in deal n.
 * @param {string} secret
 * @param {string[]} cuts by seat
 * @param {number} number
 * @returns {Promise<Card[]>}
 */
export async function shuffle(secret, cuts, number) {
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(secret), hmac, false, ["sign"]);
  const [first, second] = await Promise.all(cuts.map(sha256));
  /** @type {number[]} */
  const unused = [];
  let block = 0;

  async function nextByte() {
    if (unused.length === 0) {
      const message = bytesOf(`${first}:${second}:${number}:${block++}`);
      unused.push(...new Uint8Array(await crypto.subtle.sign(hmac, key, message)));
    }
    return /** @type {number} */ (unused.shift());
  }

  const deck = [...DECK];
  for (let last = 51; last > 0; last--) {
    const choices = last + 1;
    let byte = await nextByte();
    // Bytes past the last whole multiple would favour the low cards.
    while (byte >= 256 - (256 % choices)) byte = await nextByte();
    const pick = byte % choices;
    [deck[last], deck[pick]] = [deck[pick], deck[last]];
  }
  return deck;
}

/**
 * The seat that cuts the lower card from shuffle 0. Equal ranks cut again.
 * @param {Card[]} deck
 */
export function firstDealer(deck) {
  const ranks = deck.map((card) => RANKS.indexOf(card[0]));
  for (let at = 0; at < ranks.length; at += 2) {
    if (ranks[at] !== ranks[at + 1]) return Number(ranks[at + 1] < ranks[at]);
  }
  return 0;
}

/**
 * The hands by seat, dealt one card at a time from the pone, and the starter.
 * @param {Card[]} deck
 * @param {number} dealer
 */
export function dealFrom(deck, dealer) {
  const hand = (/** @type {number} */ seat) =>
    deck.slice(0, 12).filter((_, at) => at % 2 === Number(seat === dealer));
  return { hands: [hand(0), hand(1)], starter: deck[12] };
}
