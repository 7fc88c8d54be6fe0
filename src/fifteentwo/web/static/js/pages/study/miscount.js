// What a wrong count left out. Only the total is known, so the words claim no more than that shows.

/** @import { HandCount } from "../../lib/types.js" */

import { several } from "../../lib/calls.js";

const KINDS = {
  fifteen: ["a fifteen", "fifteens"],
  pair: ["a pair", "pairs"],
  run: ["a run", "runs"],
  flush: ["the flush"],
  nobs: ["nobs"],
};

/** @param {number} number */
const points = (number) => several(number, "point");

/**
 * "You missed 4 points, which could be 2 fifteens or the flush."
 * @param {Pick<HandCount, "total" | "items">} count
 * @param {number} given
 */
export function explainMiscount({ total, items }, given) {
  if (given > total) return `You counted ${points(given - total)} too many.`;
  const missed = total - given;
  const candidates = Object.entries(KINDS).flatMap(([kind, [one, many]]) => {
    // Within one hand, every item of a kind is worth the same.
    const alike = items.filter((item) => item.kind === kind);
    const number = missed / alike[0]?.points;
    if (!Number.isInteger(number) || number > alike.length) return [];
    return number === 1 ? one : `${number} ${many}`;
  });
  const which = candidates.length ? `, which could be ${candidates.join(" or ")}` : "";
  return `You missed ${points(missed)}${which}. Each score is above, with its cards.`;
}
