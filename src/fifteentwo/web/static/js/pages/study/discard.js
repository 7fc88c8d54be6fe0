// The discard analyser.

/** @import { AnalysedDiscard, Card, DiscardAnalysis } from "../../lib/types.js" */

import { cardFace, cardList, cardText } from "../../ui/cards.js";
import {
  GRADES,
  gradeBadge,
  headings,
  percent,
  RANKED_BY,
  signed,
  skunkChances,
} from "../../ui/coach/grades.js";
import { fill, h } from "../../ui/dom.js";
import { withSuits } from "../../ui/suits.js";
import { connectAnalyser, gameTo } from "./analyser-form.js";
import { chartOrList } from "./bars.js";

connectAnalyser({ route: "discard", field: "cards", cards: 6, show });

/**
 * @param {DiscardAnalysis} answer
 * @returns {[string, ...HTMLElement[]]}
 */
function show({ dealer, target, objective, options }) {
  const ranked = RANKED_BY[objective];
  const detail = h("div", { class: "panel stack" });

  /** @param {number} place */
  function choose(place) {
    fill(detail, describe(options[place], dealer));
    rows.forEach((row, at) => {
      row.setAttribute("aria-current", String(at === place));
    });
  }

  const rows = options.map(({ discard, hand, crib, pegging, grade }, place) => {
    const onclick = () => {
      choose(place);
      detail.scrollIntoView({ block: "nearest" });
    };
    return h(
      "tr",
      { onclick },
      h("th", { scope: "row" }, h("button", { type: "button", class: "quiet" }, cardList(discard))),
      [hand.toFixed(1), crib.toFixed(1), signed(pegging), ranked.figure(options[place])].map((n) =>
        h("td", {}, n),
      ),
      h("td", {}, gradeBadge(grade)),
    );
  });
  choose(0);
  const key = `Average points in your hand, in ${dealer ? "your" : "their"} crib, and pegged less theirs.`;
  return [
    `Lay away ${options[0].discard.map(cardText).join(" and ")}.${gameTo(target)}`,
    detail,
    h(
      "div",
      { class: "panel stack" },
      h("h2", {}, "All 15 choices"),
      h(
        "table",
        { class: "options discards" },
        headings("Lay away", "Hand", "Crib", "Pegs", ranked.heading, "Grade"),
        h("tbody", {}, rows),
      ),
      h("p", { class: "soft small" }, `${key} ${ranked.key}`),
    ),
  ];
}

/**
 * @param {AnalysedDiscard} option
 * @param {boolean} dealer
 */
function describe(option, dealer) {
  const { keep, discard, grade, win, reason, outcomes } = option;
  const skunks = skunkChances(option).join(" · ");
  /** @type {(label: string, cards: Card[]) => HTMLElement} */
  const group = (label, cards) =>
    h("div", {}, h("p", {}, label), h("div", { class: "cards" }, cards.map(cardFace)));
  const bars = outcomes.map(({ points, starters }) => ({
    name: points,
    size: starters,
    figure: percent(starters / 46, 0),
  }));
  return [
    h("h2", {}, `${GRADES[grade]}: ${percent(win)} to win`),
    skunks !== "" && h("p", { class: "soft" }, skunks),
    h(
      "div",
      { class: "baize situation" },
      h(
        "div",
        { class: "split-hand" },
        group("Keep", keep),
        group(dealer ? "Your crib" : "Their crib", discard),
      ),
    ),
    h("p", {}, withSuits(reason)),
    h("h3", {}, "What the hand scores after the cut"),
    chartOrList("Points, and how often", bars),
  ];
}
