// Charts that stretch to any width while their words stay one size. Places are fractions, 0 to 1.

import { h, svg } from "../dom.js";

/** @param {number} fraction */
export const across = (fraction) => `${(100 * fraction).toFixed(2)}%`;

/** @param {number} fraction from the bottom */
export const up = (fraction) => across(1 - fraction);

/**
 * A frame with a labelled rule at even heights.
 * @param {string} description for someone who cannot see it
 * @param {string[]} levels from the bottom
 * @param {(SVGElement | SVGElement[])[]} marks
 */
export function chart(description, levels, ...marks) {
  const rules = levels.flatMap((label, at) => {
    const y = up(at / (levels.length - 1));
    return [
      svg("line", { class: "rule", x1: 0, x2: "100%", y1: y, y2: y }),
      svg("text", { class: "level", x: -6, y }, label),
    ];
  });
  const plot = svg("svg", { role: "img", "aria-label": description }, rules, ...marks);
  return h("div", { class: "chart" }, plot);
}

/**
 * A line through evenly spaced heights or, given `base`, the area between it and that height.
 * @param {number[]} heights
 * @param {string} look its class
 * @param {number} [base]
 */
export function line(heights, look, base) {
  const last = Math.max(heights.length - 1, 1);
  const points = heights.map((height, at) => `${at / last},${1 - height}`);
  const area = base === undefined ? [] : [`1,${1 - base}`, `0,${1 - base}`];
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    svg("polyline", { class: look, points: [...points, ...area].join(" ") }),
  );
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} look its class
 */
export const dot = (x, y, look, radius = 5) =>
  svg("circle", { class: look, cx: across(x), cy: up(y), r: radius });

/**
 * Words below the chart.
 * @param {number} x
 * @param {string | number} text
 */
export const tick = (x, text, anchor = "middle") =>
  svg("text", { x: across(x), y: "100%", dy: "1.2em", "text-anchor": anchor }, text);

/**
 * Upright bars, each with its figure above and its name below.
 * @param {string} description
 * @param {{name: string | number, size: number, figure: string}[]} bars
 */
export function barChart(description, bars) {
  const tallest = Math.max(...bars.map(({ size }) => size));
  const marks = bars.flatMap(({ name, size, figure }, at) => {
    const [middle, width, height] = [(at + 0.5) / bars.length, 0.7 / bars.length, size / tallest];
    const box = { x: across(middle - width / 2), width: across(width), height: across(height) };
    return [
      svg("rect", { class: "bar", y: up(height), rx: 3, ...box }),
      svg("text", { x: across(middle), y: up(height), dy: -4, "text-anchor": "middle" }, figure),
      tick(middle, name),
    ];
  });
  const said = bars.map(({ name, figure }) => `${name}: ${figure || "none"}`).join(", ");
  const element = chart(`${description}. ${said}`, [], marks);
  element.classList.add("bars");
  return element;
}
