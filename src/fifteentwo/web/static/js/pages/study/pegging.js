// The pegging analyser.

/** @import { AnalysedPlay, OpponentCards, PeggingAnalysis } from "../../lib/types.js" */

import { cardFace, cardList, cardText, RANKS } from "../../ui/cards.js";
import { gradeBadge, percent, signed, skunkChances } from "../../ui/coach/grades.js";
import { situation } from "../../ui/coach/quiz.js";
import { h } from "../../ui/dom.js";
import { withSuits } from "../../ui/suits.js";
import { connectAnalyser, gameTo } from "./analyser-form.js";
import { chartOrList } from "./bars.js";

connectAnalyser({ route: "pegging", field: "hand", cards: 4, rest: "played", show });

/**
 * @param {PeggingAnalysis} answer
 * @returns {[string, ...(HTMLElement | false)[]]}
 */
function show(answer) {
  const { options, opponent } = answer;
  // Suits never matter in the play, so each rank is listed once.
  const ranks = options.filter(
    (option) => option === options.find(({ card }) => card[0] === option.card[0]),
  );
  const key = "Pegs are your points less theirs, from this card to the end of the play.";
  return [
    `Play the ${cardText(options[0].card)}.${gameTo(answer.target)}`,
    h(
      "div",
      { class: "panel stack" },
      h("h2", {}, "Each card’s worth"),
      h("div", { class: "baize situation" }, situation({ ...answer, hand: answer.cards })),
      h(
        "ol",
        { class: "rows plays-weighed" },
        ranks.map((option) => weighed(option, answer.objective)),
      ),
      h("p", { class: "soft small" }, key),
    ),
    opponent.held > 0 && holdings(opponent),
  ];
}

/**
 * @param {AnalysedPlay} option
 * @param {PeggingAnalysis["objective"]} objective
 */
function weighed(option, objective) {
  const { card, win, pegging, grade, reason } = option;
  const skunks = objective === "skunks" ? skunkChances(option) : [];
  return h(
    "li",
    {},
    cardFace(card),
    h(
      "p",
      { class: "row-title" },
      `${percent(win)} to win · `,
      skunks.map((chance) => `${chance} · `),
      h("span", { class: "soft phrase" }, `${signed(pegging)} pegs`),
      " ",
      gradeBadge(grade),
    ),
    h("p", {}, withSuits(reason)),
  );
}

/** @param {OpponentCards} opponent */
function holdings({ ranks, likeliest }) {
  const bars = [...RANKS].map((rank) => ({
    name: cardText(rank),
    size: ranks[rank],
    figure: (100 * ranks[rank]).toFixed(0),
  }));
  return h(
    "div",
    { class: "panel stack" },
    h("h2", {}, "What they probably hold"),
    h("p", { class: "soft" }, "The chance, in 100, that they still have each rank."),
    chartOrList("Chance of each rank, in 100", bars),
    h(
      "ul",
      { class: "likeliest", "aria-label": "The likeliest holdings" },
      likeliest.map(({ ranks, chance }) => h("li", {}, cardList(ranks), ` ${percent(chance)}`)),
    ),
  );
}
