// A hand or crib on show: its cards, its count, and a word on anything surprising.

/** @import { Show } from "./scene.js" */
/** @import { Moment } from "./moment.js" */
/** @import { Panel } from "./panels.js" */
/** @import { Words } from "./words.js" */

import { spoken } from "../lib/calls.js";
import { countedHand } from "../ui/counted.js";
import { h, setText } from "../ui/dom.js";
import { turnUp } from "./glide.js";
import { createKeypad } from "./keypad.js";

/**
 * @param {Moment} moment
 * @param {(points: number) => void} onPoints
 * @returns {Panel}
 */
export function showPanel({ scene, words, prompt, step }, onPoints) {
  const show = scene.shows[scene.shows.length - 1];
  const hand = countedHand(show);
  const totals = spoken(show.items ?? []).map((item) => item.total);
  const total = h("b", { class: "show-total" });
  const note = h("p", { class: "show-note" });
  const keypad =
    prompt && createKeypad(prompt.type === "count" ? "Your count" : "Points missed", onPoints);
  const thirtyOne = scene.shows.length === 1 && scene.count === 31;
  const element = h(
    "div",
    { class: keypad ? "show with-keypad" : "show" },
    order(scene.shows, scene.dealer ?? 0, words),
    h("h2", {}, h("span", {}, showName(show, words)), total),
    hand.element,
    note,
    keypad?.element,
  );
  if (step < 0 && show.claim === undefined) {
    element.querySelectorAll(".cards > .card").forEach((card, index) => {
      turnUp(card, index * 70);
    });
  }
  let said = NaN;
  return {
    element,
    update({ step, points }) {
      if (step !== said) hand.say(Math.min(step, hand.steps));
      said = step;
      const done = step >= hand.steps;
      total.hidden = show.total === undefined;
      setText(total, String(done ? show.total : (totals[step] ?? 0)));
      const aside =
        thirtyOne && !keypad ? "The play ended on 31: two points, and none for last card." : "";
      setText(note, done ? explanation(show, words) || aside : "");
      keypad?.set(points);
    },
  };
}

/**
 * A hand counted earlier.
 * @param {Show} show
 * @param {Words} words
 */
export const pastShow = (show, words) =>
  h(
    "section",
    { class: "past-show" },
    h(
      "h3",
      {},
      h("span", {}, showName(show, words)),
      show.items && h("b", { class: "show-total" }, show.total),
    ),
    countedHand(show).element,
    h("p", { class: "show-note" }, explanation(show, words)),
  );

/**
 * @param {{seat: number, crib: boolean}} shown
 * @param {Words} words
 */
export const showName = ({ seat, crib }, words) => `${words.whose(seat)} ${crib ? "crib" : "hand"}`;

/**
 * The three counts of a deal, and how far they have got.
 * @param {Show[]} shows
 * @param {number} dealer
 * @param {Words} words
 */
function order(shows, dealer, words) {
  const steps = [1 - dealer, dealer, dealer].map((seat, index) =>
    h(
      "li",
      { "aria-current": index === shows.length - 1 ? "step" : null },
      h("span", {}, showName({ seat, crib: index === 2 }, words)),
      index < shows.length - 1 && h("b", {}, shows[index].total),
    ),
  );
  return h("ol", { class: "show-order", "aria-label": "Order of the show" }, steps);
}

/**
 * @param {Show} show
 * @param {Words} words
 */
const explanation = (show, words) => [verdict(show, words), surprise(show)].join(" ").trim();

/**
 * How a count by hand went.
 * @param {Show} show
 * @param {Words} words
 */
function verdict({ seat, claim, call, total, pegged }, words) {
  if (claim === undefined) return "";
  const counted = `${words.name(seat)} counted ${claim}`;
  if (total === undefined) return `${counted}.`;
  const lines = [
    claim === total
      ? `${counted}: right.`
      : `${counted}: ${claim < total ? `${total - claim} missed` : `${claim - total} too many`}.`,
  ];
  for (const { seat, reason, points } of pegged) {
    const pegs = `${words.does(seat, "peg")} ${points}`;
    if (reason === "over_count") lines.push(`${pegs} for the over-count.`);
    if (reason === "muggins") lines.push(`Muggins! ${pegs}.`);
    if (reason === "false_call") lines.push(`The call of ${call} was too high: ${pegs}.`);
  }
  return lines.join(" ");
}

/**
 * Why something that looks as if it should score does not, or the other way about.
 * @param {Show} show
 */
function surprise({ cards, starter, crib, items }) {
  if (!items) return "";
  const flush = items.find((item) => item.kind === "flush");
  if (crib && cards.every((card) => card[1] === cards[0][1])) {
    if (!flush) return "No flush: in the crib, the starter must match too.";
    if (flush.points === 4) return "By house rule, four of a suit count in the crib.";
  }
  const all = [...cards, starter];
  if (all.filter((card) => card[1] === starter[1]).length === 4 && !flush) {
    return "No flush: all four cards besides the starter must match.";
  }
  const ranks = all.map((card) => card[0]);
  const roundTheCorner = [..."QKA"].every((rank) => ranks.includes(rank));
  return roundTheCorner ? "The ace is low, so it does not follow the king in a run." : "";
}
