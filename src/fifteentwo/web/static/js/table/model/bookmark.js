// How far this device has read in each of its latest matches, so that a reload returns to the hand
// that was on show.

import { recall, remember } from "../../lib/preferences.js";

const KEY = "fifteentwo.read";
const MATCHES_REMEMBERED = 50;

/**
 * @typedef {object} Bookmark
 * @property {() => number | undefined} get The last event that was read, if any was.
 * @property {(seq: number) => void} set
 */

/**
 * @param {string} match its id
 * @returns {Bookmark}
 */
export const bookmark = (match) => ({
  get: () => marks().find(([id]) => id === match)?.[1],
  set(seq) {
    const others = marks().filter(([id]) => id !== match);
    remember(KEY, [[match, seq], ...others].slice(0, MATCHES_REMEMBERED));
  },
});

/** @returns {[string, number][]} */
function marks() {
  /** @type {unknown} */
  const stored = recall(KEY, []);
  return Array.isArray(stored)
    ? stored.filter(Array.isArray).map(([id, seq]) => [id, +seq || 0])
    : [];
}
