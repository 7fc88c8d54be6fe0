// A bar chart, and the same figures in words for when large text leaves the chart no room.

import { barChart } from "../../ui/coach/charts.js";
import { h } from "../../ui/dom.js";

/**
 * @param {string} description
 * @param {{name: string | number, size: number, figure: string}[]} bars
 */
export const chartOrList = (description, bars) =>
  h(
    "div",
    { class: "chart-or-list" },
    barChart(description, bars),
    h(
      "ul",
      { "aria-label": description },
      bars.map(({ name, figure }) => h("li", {}, h("b", {}, name), `: ${figure}`)),
    ),
  );
