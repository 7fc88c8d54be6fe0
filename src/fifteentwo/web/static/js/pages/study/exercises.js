// One problem to try, with a link to its analysis once it is answered.

/** @import { CountProblem, DiscardAnalysis, DiscardProblem, HandCount } from "../../lib/types.js" */

import { get } from "../../lib/api.js";
import { isFault } from "../../ui/coach/grades.js";
import { quiz } from "../../ui/coach/quiz.js";
import { countedHand } from "../../ui/counted.js";
import { byId, fill, h } from "../../ui/dom.js";
import { drawCount } from "./draw-count.js";

const BEST_HAND = 29;

/** @typedef {(right: boolean) => void} OnAnswer */

/**
 * @param {DiscardProblem} problem
 * @param {OnAnswer} onAnswer
 */
export async function discardExercise({ cards, dealer, scores }, onAnswer) {
  const role = dealer ? "dealer" : "pone";
  const query = new URLSearchParams({ cards: cards.join(" "), role, score: scores.join("-") });
  /** @type {DiscardAnalysis} */
  const { options } = await get(`/study/discard?${query}`);
  return quiz(
    { hand: cards, dealer, scores },
    options.map((option) => ({ ...option, cards: option.discard })),
    ({ grade }) => {
      offerAnalysis(`/study/discard?${query}`);
      onAnswer(!isFault(grade));
    },
  );
}

/**
 * @param {CountProblem} problem
 * @param {OnAnswer} onAnswer
 */
export async function countExercise({ cards, starter, crib }, onAnswer) {
  const query = new URLSearchParams({ cards: [...cards, starter].join(" "), crib: String(crib) });
  /** @type {HandCount} */
  const count = await get(`/study/count?${query}`);
  const asks = h("p", { class: "asks" }, `Count this ${crib ? "crib" : "hand"}`);
  const felt = h("div", { class: "baize" }, asks, countedHand({ cards, starter }).element);
  const verdict = h("div", { class: "quiz-verdict", role: "status" });

  /** @param {number} points */
  function answer(points) {
    const right = points === count.total;
    const heading = right ? `Right: ${points}` : `It is ${count.total}, not ${points}`;
    fill(felt, asks, drawCount(count).element);
    keys.remove();
    fill(
      verdict,
      h("h3", { class: right ? "good" : "error" }, heading),
      h("p", {}, [`“${count.call}”`, ...count.notes].join(" ")),
    );
    offerAnalysis(`/study/count?${query}`);
    onAnswer(right);
  }

  const keys = h(
    "div",
    { class: "picker points", role: "group", "aria-label": "Your count" },
    Array.from({ length: BEST_HAND + 1 }, (_, points) =>
      h("button", { type: "button", onclick: () => answer(points) }, points),
    ),
  );
  return h("div", { class: "quiz" }, felt, keys, verdict);
}

/** @param {string} address */
function offerAnalysis(address) {
  byId("analyse").setAttribute("href", address);
  byId("onward").hidden = false;
}
