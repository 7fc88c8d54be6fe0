// The dialog that counts a hand, and pegs it.

/** @import { Card } from "../../lib/types.js" */

import { several } from "../../lib/calls.js";
import { cardName, suited } from "../../lib/cards.js";
import { cardKeys } from "../../ui/card-keys.js";
import { cardFace } from "../../ui/cards.js";
import { countedHand } from "../../ui/counted.js";
import { byId, fill, h, setText } from "../../ui/dom.js";
import { scoreHand } from "./hand.js";

const dialog = byId("counter", HTMLDialogElement);
const crib = byId("counter-crib", HTMLInputElement);

/** The cards so far, the starter last. They are kept until they are pegged or cleared. @type {Card[]} */
let cards = [];
/** @type {string[]} */
let names = [];
/** @type {(lane: number, points: number) => void} */
let peg = () => {};

/**
 * @param {string[]} players by lane, or none if the game is over
 * @param {(lane: number, points: number) => void} onPeg
 */
export function openCounter(players, onPeg) {
  [names, peg] = [players, onPeg];
  draw();
  dialog.showModal();
}

/** @param {string} [refusal] why the last tap added nothing */
function draw(refusal) {
  // Cards of one rank that have no suits are told apart by their places.
  const all = cards.map((card, place) => (suited(card) ? card : card + place));
  const [hand, starter] = [all.slice(0, 4), all[4]];
  const items = starter ? scoreHand(hand, starter, crib.checked) : [];
  const total = items.reduce((sum, item) => sum + item.points, 0);
  const places = [0, 1, 2, 3, 4].map((at) =>
    all[at] ? cardFace(all[at]) : h("span", { class: "card place" }),
  );
  fill(byId("counter-cards"), h("div", { class: "cards" }, places));
  fill(byId("counter-items"), starter && countedHand({ cards: hand, starter, items }).element);
  setText(byId("counter-news"), refusal ?? describe(total));
  fill(
    byId("counter-pegs"),
    total > 0 ? names.map((name, lane) => pegButton(name, lane, total)) : [],
  );
}

/** @param {number} total */
function describe(total) {
  if (cards.length < 4) return "Tap the four cards, then the starter.";
  if (cards.length === 4) return "Now tap the starter.";
  const caution = cards.every(suited) ? "" : " A flush or nobs needs the suits.";
  return `${several(total, "point")}.${caution}`;
}

/**
 * @param {string} name
 * @param {number} lane
 * @param {number} points
 */
function pegButton(name, lane, points) {
  const onclick = () => {
    cards = [];
    crib.checked = false;
    dialog.close();
    peg(lane, points);
  };
  const words = h("span", {}, `Peg ${points} for `, h("bdi", {}, name));
  return h(
    "button",
    { type: "button", class: `primary lane-${lane}`, onclick },
    h("span", { class: "peg-dot" }),
    words,
  );
}

fill(
  byId("counter-keys"),
  cardKeys({
    rank(rank) {
      if (cards.length === 5) return draw("That is five cards already.");
      if (cards.filter((card) => card[0] === rank).length === 4)
        return draw("A deck has only four of those.");
      cards.push(rank);
      draw();
    },
    suit(suit) {
      if (!cards.length) return draw("Tap a card’s rank first, then its suit.");
      const [others, card] = [cards.slice(0, -1), cards[cards.length - 1][0] + suit];
      if (others.includes(card)) return draw(`The ${cardName(card)} is there already.`);
      cards = [...others, card];
      draw();
    },
    back() {
      cards.pop();
      draw();
    },
  }),
);
crib.addEventListener("change", () => draw());
byId("counter-clear").addEventListener("click", () => {
  cards = [];
  draw();
});
byId("counter-close").addEventListener("click", () => dialog.close());
