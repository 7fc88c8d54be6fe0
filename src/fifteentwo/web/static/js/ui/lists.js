// What the pages' lists share. The templates write the same in words.html.

/** @import { Seated } from "../table/feeds/feed.js" */

import { capitalised } from "../lib/calls.js";
import { knownAs } from "../lib/characters.js";
import { tagOf } from "../table/model/words.js";
import { h } from "./dom.js";

/**
 * A name, and after it whether that is a guest, a bot or a level of the CPU.
 * @param {Seated} player
 */
export function listedName(player) {
  const tag = player.cpu ? `${capitalised(player.cpu)} CPU` : tagOf(player);
  const after = tag ? [" ", h("small", { class: "soft phrase" }, tag)] : [];
  return [h("bdi", {}, knownAs(player)), ...after];
}

/**
 * The children of a `dl`.
 * @param {Record<string, number | string>} named
 */
export const figures = (named) =>
  Object.entries(named).map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
