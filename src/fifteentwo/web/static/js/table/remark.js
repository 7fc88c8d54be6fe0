// A note laid on the table (a hint, the coach, a message), and what a screen reader hears.

/** @import { Child } from "../ui/dom.js" */

import { byId, fill, h } from "../ui/dom.js";

const BRIEF_MS = 6000;
const LINES_KEPT = 12;

const note = byId("remark");
let timer = 0;

/**
 * @param {Child | Child[]} text
 * @param {{from?: string, brief?: boolean}} [options] a brief one goes by itself
 */
export function remark(text, { from, brief = false } = {}) {
  clearRemark();
  const body = byId("remark-text");
  fill(body, from && h("b", {}, `${from}: `), text);
  note.hidden = false;
  announce(aloud(body));
  if (brief) timer = setTimeout(clearRemark, BRIEF_MS);
}

export function clearRemark() {
  clearTimeout(timer);
  note.hidden = true;
}

/** @param {string} text */
export function announce(text) {
  const region = byId("announcements");
  region.append(h("p", {}, text));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/**
 * An element's text, with its cards spelled out.
 * @param {Node} node
 * @returns {string}
 */
export function aloud(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(aloud).join("");
}

byId("remark-close").addEventListener("click", clearRemark);
