// The chart of one seat's chance through the game, which follows the replay and steers it.

/** @import { ReplayFeed } from "../../table/feeds/replay.js" */
/** @import { Review } from "../../lib/types.js" */

import { across, chart, dot, line, tick } from "../../ui/coach/charts.js";
import { isFault, percent } from "../../ui/coach/grades.js";
import { svg } from "../../ui/dom.js";

const MOST_DEALS_NAMED = 12;

/**
 * @param {Review} review
 * @param {number} seat
 * @param {ReplayFeed} feed
 * @param {AbortSignal} signal says that the chart has been replaced
 */
export function chartChances({ seats, deals, decisions }, seat, feed, signal) {
  const cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  const { chances } = seats[seat];
  const last = Math.max(chances.length - 1, 1);
  const slips = decisions
    .filter((decision) => decision.seat === seat && !decision.timed_out && isFault(decision.grade))
    .map(({ step, grade }) => dot(step / last, chances[step], `slip ${grade}`));
  const every = Math.ceil(deals.length / MOST_DEALS_NAMED);
  const starts = deals.flatMap((step, at) => [
    svg("line", { class: "rule", x1: across(step / last), x2: across(step / last), y2: "100%" }),
    ...(at % every ? [] : [tick(step / last, at + 1)]),
  ]);
  const said = deals.map((step, at) => `deal ${at + 1}, ${percent(chances[step], 0)}`);
  const element = chart(
    `Chance of winning: ${said.join("; ")}`,
    ["0%", "50%", "100%"],
    line(chances, "area", 0.5),
    starts,
    svg("text", { x: -10, y: "100%", dy: "1.2em", "text-anchor": "end" }, "Deal"),
    line(chances, "trace"),
    cursor,
    slips,
  );
  element.addEventListener("click", ({ clientX }) => {
    const style = getComputedStyle(element);
    const [before, after] = [style.paddingLeft, style.paddingRight].map(Number.parseFloat);
    const { left, width } = element.getBoundingClientRect();
    feed.goTo(Math.round(((clientX - left - before) / (width - before - after)) * last));
  });
  feed.onStep((step) => {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, across(step / last));
  }, signal);
  return element;
}
