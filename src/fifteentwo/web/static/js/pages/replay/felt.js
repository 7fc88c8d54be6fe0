// The board and the cards at the step on show. Each card keeps its place through a deal.

/** @import { Card } from "../../lib/types.js" */
/** @import { Game, Step } from "./replay.js" */

import { createBoard } from "../../ui/board.js";
import { cardFace, sortCards } from "../../ui/cards.js";
import { byId, fill, h } from "../../ui/dom.js";
import { onStep } from "./replay.js";

/** @param {Game} game */
export function drawFelt({ steps, seat, names, record }) {
  const near = seat ?? 0;
  /** The reader has the red pegs. @type {<Value>(pair: Value[]) => Value[]} */
  const byLane = (pair) => [pair[near], pair[1 - near]];
  const board = createBoard({ target: record.settings.target, names: byLane(names) });
  fill(byId("replay-board"), board.element);
  let before = -2;

  onStep((index) => {
    const { table } = steps[index];
    board.set(byLane(table.scores), byLane(table.back_pegs), index === before + 1);
    before = index;
    const deal = steps.slice(0, index + 1).filter((step) => step.table.deal === table.deal);
    fill(
      byId("replay-table"),
      side(steps[index], 1 - near, 1, names),
      thePlay(deal, near, names),
      side(steps[index], near, 0, names),
    );
  });
}

/**
 * @param {Card} card
 * @param {string | false} look "lit" or "dim"
 * @param {string} [note] for someone who cannot see the look
 */
function face(card, look, note) {
  const element = cardFace(card);
  if (look) element.classList.add(look);
  if (note) element.setAttribute("aria-label", `${element.getAttribute("aria-label")}, ${note}`);
  return element;
}

/**
 * @param {string} kind
 * @param {string} caption
 * @param {(HTMLElement | false)[]} cards
 */
const group = (kind, caption, cards) =>
  h(
    "div",
    { class: `group ${kind}` },
    h("span", { class: "caption" }, caption),
    h("div", { class: "cards" }, cards),
  );

/**
 * One player: name, score, hand, and what they laid away.
 * @param {Step} step
 * @param {number} seat
 * @param {number} lane
 * @param {string[]} names
 */
function side({ table, events }, seat, lane, names) {
  const played = table.plays.filter((play) => play.seat === seat).map((play) => play.card);
  const discards = table.discards[seat];
  const justLaid = events.some((event) => event.type === "discarded" && event.seat === seat);
  const pegged = events.reduce(
    (sum, event) => sum + (event.type === "pegged" && event.seat === seat ? event.points : 0),
    0,
  );
  // The hands are taken up again for the show.
  const playing = table.plays.length < 8;
  const hand = sortCards([...table.hands[seat], ...played]).map((card) =>
    playing && played.includes(card) ? h("span", { class: "card gone" }) : face(card, false),
  );
  return h(
    "div",
    { class: `side lane-${lane}` },
    h(
      "p",
      { class: "side-name" },
      h("span", { class: "peg-dot" }),
      h("bdi", {}, names[seat]),
      table.dealer === seat && h("span", { class: "badge" }, "Dealer"),
    ),
    h(
      "p",
      { class: "side-score" },
      h("b", {}, table.scores[seat]),
      pegged > 0 && h("span", {}, `+${pegged}`),
    ),
    h("div", { class: "cards hand" }, hand),
    discards.length > 0 &&
      group(
        "laid",
        "To the crib",
        discards.map((card) => face(card, justLaid && "lit")),
      ),
  );
}

/**
 * The starter, and the cards in order of play with the count that each made.
 * @param {Step[]} deal its steps so far
 * @param {number} near
 * @param {string[]} names
 */
function thePlay(deal, near, names) {
  const { table, events } = deal[deal.length - 1];
  const history = deal.flatMap((step) => step.events);
  const newest = history.findLastIndex((event) => event.type === "played");
  // A finished run of cards turns aside only once the next has begun.
  const reset = history.findLastIndex((event, at) => event.type === "reset" && at < newest);
  const lit = events.flatMap((event) => {
    if (event.type === "played") return [event.card];
    const scored = event.type === "pegged" && event.reason === "play";
    return scored ? event.items.flatMap((item) => item.cards) : [];
  });
  const plays = history.map(
    (event, at) =>
      event.type === "played" &&
      h(
        "div",
        { class: `played lane-${Number(event.seat !== near)}` },
        face(event.card, lit.includes(event.card) ? "lit" : at < reset && "dim", names[event.seat]),
        h("b", {}, h("span", { class: "visually-hidden" }, "count "), event.count),
      ),
  );
  return h(
    "div",
    { class: "middle" },
    group("starter", "Starter", [
      table.starter ? face(table.starter, false) : h("span", { class: "card back" }),
    ]),
    group("plays", newest < 0 ? "" : "The play", plays),
  );
}
