// The end of a game, in words.

/** @import { RatingChange } from "../../lib/types.js" */
/** @import { Moment } from "./moment.js" */

import { callPegged } from "../../lib/calls.js";

export const SKUNKS = ["", "Skunk", "Double skunk"];

/** @param {Moment} moment */
export function headline({ scene: { result, matchOver }, view, words }) {
  if (!result || result.winner === null) return "Match abandoned";
  const what = view.settings.best_of === 1 ? "" : matchOver ? " the match" : ` game ${result.game}`;
  return `${words.does(result.winner, "win")}${what}${result.winner === view.seat ? "!" : ""}`;
}

/**
 * How the game ended, and why any hand was left uncounted.
 * @param {Moment} moment
 */
export function howItEnded({ scene: { result, lastPegged, shows, dealer }, view, words }) {
  if (!result || result.winner === null) return "Both players had stopped moving.";
  const loser = words.others(result.winner);
  if (result.ending === "resigned") return `${loser} resigned.`;
  if (result.ending === "forfeited") return `${loser} ran out of time.`;
  const out = lastPegged ? `Out with “${callPegged(lastPegged).toLowerCase()}”.` : "";
  const first = `The first to ${view.settings.target} wins at once`;
  if (!shows.length) return `${out} ${first}, so no hand is counted.`;
  const cutShort = result.uncounted.some(({ seat, crib }) => seat === dealer && !crib);
  return cutShort && dealer !== result.winner
    ? `${out} ${first}, so the dealer does not count.`
    : out;
}

/**
 * The games won so far in a longer match.
 * @param {Moment} moment
 */
export function tally({
  scene: { gamesWon, result },
  view: { settings },
  words,
  seats,
  nextDealer,
}) {
  const games = seats.map((seat) => `${words.name(seat)} ${gamesWon[seat]}`).join(", ");
  const double =
    result?.skunk && settings.skunks_count_double ? " A skunk counts as two games." : "";
  const next =
    nextDealer === null ? "" : ` ${words.does(nextDealer, "deal")} first in the next game.`;
  return `Best of ${settings.best_of}: ${games}.${double}${next}`;
}

/**
 * Why a match ended before it had really begun.
 * @param {Moment} moment
 */
export function calledOff({ view, words }) {
  const late = view.no_shows.map(words.name).join(" and ");
  return `${late && `${late} did not move in time. `}Nobody wins or loses, and no rating changes.`;
}

/**
 * What the match did to the reader's rating or, for a spectator, to everyone's.
 * @param {(RatingChange | null)[]} changes by seat
 * @param {Moment} moment
 */
export function ratingNews(changes, { view, words, seats }) {
  const sentences = (view.seat === null ? seats : [view.seat]).map((seat) => {
    if (!changes[seat]) return "";
    const { before, after } = changes[seat];
    if (after === before) return `${words.whose(seat)} rating stays at ${after}.`;
    return `${words.whose(seat)} rating ${after > before ? "rose" : "fell"} from ${before} to ${after}.`;
  });
  return sentences.join(" ").trim();
}
