// The coach's review on the replay page, for one seat at a time.

/** @import { Option, Verdict } from "../../ui/coach/grades.js" */
/** @import { Position } from "../../ui/coach/quiz.js" */
/** @import { Game } from "../replay/replay.js" */
/** @import { Split } from "./split.js" */

import { explain, get } from "../../lib/api.js";
import { byId, fill } from "../../ui/dom.js";
import { gameRoute } from "../replay/replay.js";
import { chartChances } from "./chances.js";
import { gradeSteps, listMistakes } from "./decisions.js";
import { describeSplit } from "./split.js";

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} deal
 * @property {number} seat
 * @property {boolean} timed_out
 * @property {Position} position
 * @property {Option[]} options
 */

/** @typedef {Verdict & Moment} Decision */

/**
 * @typedef {object} Review
 * @property {number[]} deals the step at which each begins
 * @property {Decision[]} decisions
 * @property {{split: Split, costliest: number[], chances: number[]}[]} seats
 */

/** @param {Game} game */
export async function showReview(game) {
  /** @type {Review} */
  let review;
  try {
    review = await get(gameRoute("review"));
  } catch (error) {
    byId("review-news").textContent = explain(error);
    return;
  }

  function draw() {
    const seat = Number(byId("review").querySelector("input:checked")?.getAttribute("value"));
    const { split, costliest } = review.seats[seat];
    const worst = costliest.map((at) => review.decisions[at]);
    fill(byId("mistakes"), listMistakes(worst, game));
    fill(byId("split"), describeSplit(split, seat, game));
    fill(byId("chances"), chartChances(review, seat));
  }

  byId("review").addEventListener("change", draw);
  draw();
  gradeSteps(review.decisions, game);
  byId("review-news").hidden = true;
  byId("review-parts").hidden = false;
  // The review has pushed down the step that the address names.
  if (location.hash.startsWith("#step=")) byId("replay-stage").scrollIntoView();
}
