// Measures the room that the table has, whenever that or the size of text changes.

/** @import { Layout } from "../model/layout.js" */

import { h } from "../../ui/dom.js";
import { layoutFor } from "../model/layout.js";

/**
 * A media query would not do: it sees the window, not the table's element or the page's text size.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(layout: Layout) => void} onLayout called now, and after every change
 */
export function watchLayout(root, signal, onLayout) {
  const rem = h("div");
  const room = h("div", { class: "table-gauge" }, rem);
  root.prepend(h("div", { class: "table-gauges" }, room));
  let before = "";

  function measure() {
    const { width, height } = room.getBoundingClientRect();
    const unit = rem.getBoundingClientRect().width;
    const layout = layoutFor(width / unit, height / unit);
    if (JSON.stringify(layout) !== before) onLayout(layout);
    before = JSON.stringify(layout);
  }

  const observer = new ResizeObserver(measure);
  for (const gauge of [room, rem]) observer.observe(gauge);
  signal.addEventListener("abort", () => observer.disconnect());
  measure();
}
