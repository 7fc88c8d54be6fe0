// Draws the examples of How to Play.

/** @import { ScoreItem } from "../../lib/types.js" */

import { createBoard } from "../../ui/board.js";
import { cardFace } from "../../ui/cards.js";
import { countedHand } from "../../ui/counted.js";
import { byId, fill, setText } from "../../ui/dom.js";

/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

for (const row of all("[data-cards]")) {
  const { cards = "", lit = "" } = row.dataset;
  for (const card of cards.split(" ")) {
    row.appendChild(cardFace(card)).classList.toggle("lit", lit.includes(card));
  }
}

for (const place of all("[data-hand]")) {
  const { hand = "", starter = "", items = "" } = place.dataset;
  const counted = items.split(";").map((item) => {
    const [kind, points, ...cards] = item.split(" ");
    return /** @type {ScoreItem} */ ({ kind, points: Number(points), cards });
  });
  fill(place, countedHand({ cards: hand.split(" "), starter, items: counted }).element);
}

const short = createBoard({ target: 61 });
short.set([38, 27], [32, 25]);
fill(byId("short-board"), short.element);

const board = createBoard();
let score = 14;
board.set([score, 11], [8, 7]);
fill(byId("board"), board.element);
for (const button of all("[data-peg]")) {
  button.addEventListener("click", () => {
    const [points, from] = [Number(button.dataset.peg), score % 121];
    score = Math.min(from + points, 121);
    board.set([score, 11], [from, 7], true);
    const said = `Red has ${score}, and last pegged ${points}.`;
    setText(byId("pegged"), score === 121 ? "Red reaches the game hole, and wins." : said);
  });
}
