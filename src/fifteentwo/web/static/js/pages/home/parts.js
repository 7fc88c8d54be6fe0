// Pieces that the home page's lists share.

/** @import { Settings } from "../../lib/types.js" */

import { describeSettings } from "../../lib/settings.js";
import { h } from "../../ui/dom.js";

/**
 * The phrases of the settings line.
 * @param {Settings} settings
 */
export const summary = (settings) => describeSettings(settings).split(" · ");

/**
 * Only those phrases that tell of something other than a single standard game.
 * @param {Settings} settings
 */
export function differences(settings) {
  const phrases = summary(settings);
  return phrases.slice(phrases.findIndex((phrase) => phrase.startsWith("Log:")) + 1);
}

/**
 * Phrases with dots between, which wrap only at the dots.
 * @param {string[]} phrases
 */
export const dotted = (phrases) =>
  phrases.flatMap((phrase, index) => [
    h("span", { class: "phrase" }, index < phrases.length - 1 ? `${phrase} ·` : phrase),
    index < phrases.length - 1 && " ",
  ]);

/**
 * Shows one row for each item. A row whose item is unchanged is left alone, and so keeps the focus.
 * @template Item
 * @param {HTMLElement} list
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 */
export function showRows(list, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const rows = () => /** @type {HTMLElement[]} */ ([...list.children]);
  for (const row of rows()) if (!keys.includes(row.dataset.key ?? "")) row.remove();
  items.forEach((item, index) => {
    const row = rows().find((row) => row.dataset.key === keys[index]) ?? draw(item);
    row.dataset.key = keys[index];
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
}
