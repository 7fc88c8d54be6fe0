// A finished game, and which of its steps is on show. Every part of the page follows this module:
//
//   const { steps, seat } = await loaded;
//   onStep((step) => mark(step));
//   goTo(12);

/** @import { Card, MatchEvent } from "../../lib/types.js" */

import { get } from "../../lib/api.js";

/**
 * @typedef {object} Table Everything after a step, face up. Pairs are by seat.
 * @property {number} deal
 * @property {number} dealer
 * @property {string} phase
 * @property {number[]} scores
 * @property {number[]} back_pegs
 * @property {Card[][]} hands unplayed
 * @property {Card[][]} discards
 * @property {Card | null} starter
 * @property {{seat: number, card: Card}[]} plays
 * @property {Card[]} pile
 */

/** @typedef {{events: MatchEvent[], timed_out: boolean, table: Table}} Step A deal or a move. */

/**
 * @typedef {object} GameRecord The parts of a record that this page reads.
 * @property {{target: number}} settings
 * @property {{name: string, cpu: string | null}[]} players
 * @property {{winner: number | null, scores: number[], ending: string}} result
 * @property {string} commitment
 * @property {string} secret
 * @property {string[]} cuts
 * @property {{dealer: number, hands: string[], starter: Card | null}[]} deals
 */

/**
 * @typedef {object} Game
 * @property {Step[]} steps
 * @property {number | null} seat the reader's, or null if they came by a shared link
 * @property {string[]} names by seat; the reader is "You"
 * @property {GameRecord} record
 */

const [, , match, , number] = location.pathname.split("/");
const key = new URLSearchParams(location.search).get("key");

export const matchId = match;
export const gameNumber = Number(number);

/**
 * The API path of one of this game's routes, with the key of a shared link.
 * @param {string} route such as "record"
 */
export const gameRoute = (route) =>
  `/matches/${matchId}/games/${gameNumber}/${route}${key ? `?${new URLSearchParams({ key })}` : ""}`;

/** @type {Set<(step: number) => void>} */
const listeners = new Set();
let last = -1;
let current = -1;
let addressTimer = 0;

const addressed = () => Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? Number.NaN);

/** @type {Promise<Game>} */
export const loaded = Promise.all([get(gameRoute("replay")), get(gameRoute("record"))]).then(
  ([{ steps, seat }, record]) => {
    last = steps.length - 1;
    show(addressed() || 0);
    const names = /** @type {GameRecord} */ (record).players.map(({ name }, index) =>
      index === seat ? "You" : name,
    );
    // Two guests may have the same name.
    if (names[0] === names[1]) names[1] += " (2)";
    return { steps, seat, names, record };
  },
);

/** The index in `steps` of the step on show, or -1 while there is none. */
export const currentStep = () => current;

/**
 * Shows a step, or the nearest that there is, and puts it in the address.
 * @param {number} step
 */
export function goTo(step) {
  if (!show(step)) return;
  // Safari refuses to rewrite the address as fast as a slider moves.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#step=${current}`), 150);
}

/**
 * Tells the listener of the step on show, if there is one, and of every change.
 * @param {(step: number) => void} listener
 */
export function onStep(listener) {
  listeners.add(listener);
  if (current >= 0) listener(current);
}

/** @param {number} step */
function show(step) {
  const nearest = Math.min(Math.max(step, 0), last);
  if (nearest === current) return false;
  current = nearest;
  for (const listener of listeners) listener(current);
  return true;
}

addEventListener("hashchange", () => {
  if (Number.isNaN(addressed())) return;
  clearTimeout(addressTimer);
  show(addressed());
});
