// A decision to make for oneself, graded on the spot.

/** @import { Card, ReviewPosition } from "../../lib/types.js" */
/** @import { Objective, Option } from "./grades.js" */

import { cardButton, cardFace, cardList, sortCards } from "../cards.js";
import { fill, h } from "../dom.js";
import { withSuits } from "../suits.js";
import { gradeHeading, optionTable, sameCards } from "./grades.js";

const OPTIONS_SHOWN = 4;

/**
 * @typedef {Pick<ReviewPosition, "dealer" | "scores" | "hand"> & Partial<ReviewPosition>} Position
 *   What one seat could see. Its own score comes first.
 */

/**
 * @param {Position} position
 * @param {Option[]} options every legal choice, best first
 * @param {(option: Option) => void} [onAnswer]
 * @param {Objective} [objective]
 */
export function quiz(position, options, onAnswer, objective) {
  const wanted = options[0].cards.length;
  const hand = sortCards(position.hand);
  const verdict = h("div", { class: "quiz-verdict", role: "status" });
  /** @type {Card[]} */
  let chosen = [];

  /** @param {Card} card */
  function tap(card) {
    if (!options.some(({ cards }) => cards.includes(card))) return;
    const others = chosen.length === wanted ? [] : chosen;
    chosen = others.includes(card) ? [] : [...others, card];
    buttons.forEach((button, at) => {
      button.setAttribute("aria-pressed", String(chosen.includes(hand[at])));
    });
    const option = options.find(({ cards }) => sameCards(cards, chosen));
    fill(verdict, option ? answer(option, options, objective) : []);
    if (option) onAnswer?.(option);
  }

  const buttons = hand.map((card) => {
    const button = cardButton(card, () => tap(card));
    const legal = options.some(({ cards }) => cards.includes(card));
    button.setAttribute("aria-pressed", "false");
    button.setAttribute("aria-disabled", String(!legal));
    button.classList.toggle("dim", !legal);
    return button;
  });
  const crib = position.dealer ? "your crib" : "their crib";
  return h(
    "div",
    { class: "quiz" },
    h(
      "div",
      { class: "baize" },
      situation(position),
      h("p", { class: "asks" }, wanted === 2 ? `Choose two for ${crib}` : "Choose a card to play"),
      h("div", { class: "cards hand" }, buttons),
    ),
    verdict,
  );
}

/**
 * The score and, in the play, what lies on the table.
 * @param {Position} position
 */
export function situation({ dealer, scores, starter, discards = [], plays, pile = [], count }) {
  const played = (plays ?? []).map(({ card, mine }, at, all) => {
    const face = cardFace(card);
    face.classList.toggle("dim", at < all.length - pile.length);
    return h("div", {}, face, h("small", {}, mine ? "You" : "They"));
  });
  return [
    h("p", {}, `You are ${dealer ? "dealer" : "pone"}, on ${scores[0]} to their ${scores[1]}.`),
    (starter || discards.length > 0) &&
      h(
        "p",
        { class: "soft" },
        starter ? ["Starter", ...cardList([starter]), " "] : [],
        discards.length > 0 ? [" You laid away", ...cardList(discards)] : [],
      ),
    played.length > 0 && h("div", { class: "cards so-far" }, played),
    played.length > 0 && h("p", {}, `The count is ${count}.`),
  ];
}

/**
 * @param {Option} option
 * @param {Option[]} options
 * @param {Objective} [objective]
 */
function answer(option, options, objective) {
  const shown = options.filter((other, at) => at < OPTIONS_SHOWN || other === option);
  return [
    gradeHeading(option),
    h("p", {}, withSuits(option.reason ?? "")),
    optionTable(shown, option.cards, objective),
  ];
}
