// The state of the board, worked out from a list of what the players did. Undo drops the last entry.

/**
 * @typedef {object} Rules
 * @property {number} target
 * @property {number} bestOf 0 to keep a tally with no end
 * @property {boolean} loserDeals or else the first deal alternates
 * @property {boolean} skunksDouble
 */

/**
 * @typedef {{type: "peg", lane: number, points: number}
 *   | {type: "crib"}
 *   | {type: "game"}
 *   | {type: "match", rules: Rules, dealer?: number}} Entry A match with no dealer begins with a cut.
 */

/**
 * @typedef {object} BoardState Each list of two is by lane: red, then blue.
 * @property {Rules} rules
 * @property {number} game its number in the match, from 1
 * @property {number[]} gamesWon
 * @property {number[]} scores
 * @property {number[]} backPegs
 * @property {number} dealer
 * @property {number} firstDealer
 * @property {number | null} winner of this game
 * @property {number} skunk 0, 1, or 2 for a double skunk
 * @property {boolean} matchOver
 */

/** @type {Rules} */
const USUAL = { target: 121, bestOf: 0, loserDeals: true, skunksDouble: false };

/** @param {number} dealer */
const newGame = (dealer) => ({
  scores: [0, 0],
  backPegs: [0, 0],
  dealer,
  firstDealer: dealer,
  winner: null,
  skunk: 0,
});

/**
 * @param {Rules} rules
 * @returns {BoardState}
 */
const newMatch = (rules, dealer = 0) => ({
  rules,
  game: 1,
  gamesWon: [0, 0],
  matchOver: false,
  ...newGame(dealer),
});

/**
 * A game to 61 has no double skunk.
 * @param {number} losingScore
 * @param {number} target
 */
const skunkOf = (losingScore, target) =>
  target === 121 && losingScore <= 60 ? 2 : Number(losingScore < target - 30);

/** @param {Entry[]} entries */
export const stateAfter = (entries) => entries.reduce(apply, newMatch(USUAL));

/**
 * @param {BoardState} now
 * @param {Entry} entry
 * @returns {BoardState}
 */
function apply(now, entry) {
  if (entry.type === "match") return newMatch(entry.rules, entry.dealer);
  if (now.winner !== null) {
    if (entry.type !== "game") return now;
    const dealer = 1 - (now.rules.loserDeals ? now.winner : now.firstDealer);
    return { ...now, game: now.game + 1, ...newGame(dealer) };
  }
  if (entry.type === "peg") return peg(now, entry.lane, entry.points);
  const dealer = 1 - now.dealer;
  // Before anyone has pegged, passing the crib says who won the cut.
  const begun = now.scores.some((score) => score > 0);
  return { ...now, dealer, firstDealer: begun ? now.firstDealer : dealer };
}

/**
 * @param {BoardState} now
 * @param {number} lane
 * @param {number} points
 * @returns {BoardState}
 */
function peg(now, lane, points) {
  const { target, bestOf, skunksDouble } = now.rules;
  const scores = now.scores.with(lane, Math.min(now.scores[lane] + points, target));
  const pegged = { ...now, scores, backPegs: now.backPegs.with(lane, now.scores[lane]) };
  if (scores[lane] < target) return pegged;
  const skunk = skunkOf(scores[1 - lane], target);
  const won = now.gamesWon[lane] + (skunk && skunksDouble ? 2 : 1);
  const matchOver = bestOf > 0 && won > bestOf / 2;
  return { ...pegged, winner: lane, skunk, gamesWon: now.gamesWon.with(lane, won), matchOver };
}
