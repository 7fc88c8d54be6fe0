// A player's cards and their opponents', beside what chance would give.

/** @import { AgainstChance, CardLuck } from "../../lib/types.js" */

import { several } from "../../lib/calls.js";
import { h, svg } from "../../ui/dom.js";

/** With fewer deals than this, the bars are so wide that they would pass a crooked deck too. */
const ENOUGH_DEALS = 50;

/** A measure with a `unit` is counted in all. The others are points, given as an average a deal. */
const MEASURES = {
  dealt: {
    title: "Points in the six cards dealt",
    about: "Fifteens, pairs and runs in the best four, before the starter.",
    unit: "",
  },
  fives: { title: "Fives dealt", about: "The most useful card in the deck.", unit: "five" },
  starter: {
    title: "Points added by the starter",
    about: "Beside what the four cards kept could expect from it.",
    unit: "",
  },
  jacks: { title: "Jacks cut", about: "As dealer, when a jack is worth two.", unit: "jack" },
};

/** @param {AgainstChance} figure */
const unusual = ({ total, low, high }) => total < low || total > high;

/** @param {CardLuck[]} luck */
export function verdict(luck) {
  const deals = Math.max(...luck.map(({ mine }) => mine.deals));
  const outside = luck.flatMap(({ mine, theirs }) => [mine, theirs]).filter(unusual).length;
  if (deals < ENOUGH_DEALS) return `After ${several(deals, "deal")} it is too early to say much.`;
  const after = `After ${several(deals, "deal")},`;
  if (outside === 0) return `${after} every figure is in the ordinary range.`;
  if (outside === 1) return `${after} one figure is outside the ordinary range, as often happens.`;
  return `${after} ${outside} of the eight figures are outside the ordinary range.`;
}

/** @param {CardLuck} luck */
export function drawLuck({ measure, mine, theirs }) {
  const { title, about, unit } = MEASURES[measure];
  return h(
    "div",
    {},
    h("h3", {}, title),
    h("p", { class: "soft small" }, about),
    drawFigure("You", mine, unit),
    drawFigure("Your opponents", theirs, unit),
  );
}

/**
 * @param {string} who
 * @param {AgainstChance} figure
 * @param {string} unit
 */
function drawFigure(who, figure, unit) {
  const { deals, total, expected, low, high } = figure;
  if (deals === 0) return h("p", { class: "compared" }, h("b", {}, `${who}: `), "none yet.");
  // Over thousands of deals, two places could not tell a figure from the end of its range.
  const places = deals > 1000 ? 3 : 2;
  /** @param {number} sum */
  const shown = (sum) =>
    unit ? sum.toLocaleString("en", { maximumFractionDigits: 1 }) : (sum / deals).toFixed(places);
  const got = unit
    ? `${several(total, unit)} in ${several(deals, "deal")}`
    : `${shown(total)} a deal`;
  const word = total > high ? "Unusually high" : total < low ? "Unusually low" : "Ordinary";
  return h(
    "div",
    { class: "compared" },
    h("p", {}, h("b", {}, `${who}: ${got}.`), ` ${word}.`),
    drawRange(figure),
    h(
      "p",
      { class: "soft small" },
      `Chance averages ${shown(expected)}, and ordinarily gives ${shown(low)} to ${shown(high)}.`,
    ),
  );
}

/**
 * The ordinary range is always the middle of the line, so that figures can be compared by eye.
 * @param {AgainstChance} figure
 */
function drawRange({ total, expected, low, high }) {
  /** @param {number} sum */
  const at = (sum) => `${Math.min(98, Math.max(2, 20 + (60 * (sum - low)) / (high - low || 1)))}%`;
  return svg(
    "svg",
    { "aria-hidden": true },
    svg("line", { x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
    svg("rect", { x: "20%", width: "60%", y: "25%", height: "50%", rx: 4 }),
    svg("line", { x1: at(expected), x2: at(expected), y1: "10%", y2: "90%" }),
    svg("circle", { cx: at(total), cy: "50%", r: 8 }),
  );
}
