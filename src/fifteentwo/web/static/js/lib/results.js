// The matches whose result this device has yet to show. The server ends a match at its last move,
// while the player may still have the last hands to read, so the home page lists it until then.

import { recall, remember } from "./preferences.js";

const KEY = "fifteentwo.awaited";
const MOST_KEPT = 50;

/** @returns {string[]} the matches' ids */
export function awaitedResults() {
  /** @type {unknown} */
  const ids = recall(KEY, []);
  return Array.isArray(ids) ? ids : [];
}

/** @param {string} id */
const others = (id) => awaitedResults().filter((other) => other !== id);

/** @param {string} id a match that the player is sitting at */
export const awaitResult = (id) => remember(KEY, [id, ...others(id)].slice(0, MOST_KEPT));

/** @param {string} id */
export const resultSeen = (id) => remember(KEY, others(id));
