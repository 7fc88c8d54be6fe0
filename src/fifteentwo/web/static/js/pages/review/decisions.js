// Graded decisions: the costliest as a list, and each beside its step of the replay.

/** @import { Card, Review } from "../../lib/types.js" */
/** @import { Game } from "../replay/game.js" */
/** @import { Decision } from "./review.js" */

import { cardList } from "../../ui/cards.js";
import { gradeBadge, gradeHeading, optionTable, percent } from "../../ui/coach/grades.js";
import { quiz } from "../../ui/coach/quiz.js";
import { byId, fill, h } from "../../ui/dom.js";
import { withSuits } from "../../ui/suits.js";
import { playOn } from "./play-on.js";
import { pointsHeading, pointsTable } from "./points.js";

/** @type {Record<string, string>} */
const DID = { discard: "laid away", play: "played", count: "counted", muggins: "called" };

/** @param {Card[] | number} move */
const named = (move) => (typeof move === "number" ? [` ${move}`] : cardList(move));

/** @param {Decision} decision */
const objectiveOf = (decision) => ("objective" in decision ? decision.objective : undefined);

/**
 * A reason says "you" to whoever made the move, so it names them if that was not the reader.
 * @param {Decision} decision
 * @param {Game} game
 */
const reasonFor = ({ seat, reason }, game) =>
  h(
    "p",
    {},
    seat !== game.seat && h("span", { class: "soft" }, "To ", h("bdi", {}, game.names[seat]), ": "),
    withSuits(reason),
  );

/**
 * @param {Decision[]} worst
 * @param {boolean} chose whether the player made any choice at all
 * @param {Game} game
 */
export function listMistakes(worst, chose, game) {
  if (worst.length === 0) {
    return h("li", {}, chose ? "None worth a mention." : "None, as no choices were made.");
  }
  return worst.map((decision) => {
    const { deal, kind, chosen, grade, loss, options } = decision;
    const inPoints = "measure" in decision;
    const cost = inPoints
      ? loss < 0.05
        ? ""
        : ` −${loss.toFixed(1)} points`
      : ` −${percent(loss)}`;
    return h(
      "li",
      {},
      h(
        "p",
        { class: "mistake-title" },
        h("span", { class: "row-title" }, `Deal ${deal}: ${DID[kind]}`, named(chosen)),
        h("span", { class: "phrase" }, gradeBadge(grade), cost),
      ),
      h(
        "div",
        { class: "row" },
        !inPoints &&
          options.length > 0 &&
          h("button", { type: "button", onclick: () => retry(decision) }, "Try it again"),
        h("button", { type: "button", onclick: () => visit(decision.step, game) }, "See the move"),
        !inPoints && playOn(decision, game),
      ),
      // Folded, so that it does not give away the answer to someone about to try again.
      h("details", {}, h("summary", {}, "What was better, and why"), reasonFor(decision, game)),
    );
  });
}

/** @param {Review["decisions"][number]} decision */
function retry(decision) {
  const { position, options } = decision;
  fill(byId("retry-quiz"), quiz(position, options, undefined, objectiveOf(decision)));
  byId("retry", HTMLDialogElement).showModal();
}

/**
 * @param {number} step
 * @param {Game} game
 */
function visit(step, { feed }) {
  feed.goTo(step);
  byId("step-next").focus({ preventScroll: true });
  byId("replay-stage").scrollIntoView();
}

/**
 * @param {Decision[]} decisions
 * @param {Game} game
 */
export function gradeSteps(decisions, game) {
  // A move that was made for a player whose time ran out is not theirs to be graded on.
  const own = decisions.filter((decision) => !decision.timed_out);
  const byStep = new Map(own.map((decision) => [decision.step, decision]));
  game.feed.onStep((step) => {
    const decision = byStep.get(step);
    fill(byId("step-review"), decision ? judgement(decision, game) : []);
    for (const item of byId("deal-moves").querySelectorAll("li:not(:has(.grade))")) {
      const listed = byStep.get(Number(item.getAttribute("data-step")));
      if (listed) item.querySelector("span")?.append(" ", gradeBadge(listed.grade));
    }
  });
}

/**
 * @param {Decision} decision
 * @param {Game} game
 */
function judgement(decision, game) {
  const { chosen } = decision;
  const inPoints = "measure" in decision;
  return [
    inPoints ? pointsHeading(decision) : gradeHeading(decision),
    reasonFor(decision, game),
    typeof chosen !== "number" &&
      h(
        "details",
        {},
        h("summary", {}, "The other choices"),
        inPoints
          ? pointsTable(decision, chosen)
          : optionTable(decision.options, chosen, objectiveOf(decision)),
      ),
    !inPoints && playOn(decision, game),
  ];
}
