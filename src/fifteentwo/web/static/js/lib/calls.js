// Scores in the words that players say. The server has done the scoring; this only phrases it.

/** @import { Card, ScoreItem, PeggedEvent } from "./types.js" */

const SMALL = `nothing one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

/** @param {number} number 0 to 29 */
export const inWords = (number) => SMALL[number] ?? `twenty-${SMALL[number - 20]}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * "1 game", "1,200 games"
 * @param {number} number
 * @param {string} noun
 */
export const several = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/**
 * "a pair", "a run of three", "nobs"
 * @param {ScoreItem} item
 */
export function itemName({ kind, cards }) {
  if (kind === "pair") return cards.length === 2 ? "a pair" : `${inWords(cards.length)} of a kind`;
  if (kind === "run") return `a run of ${inWords(cards.length)}`;
  return { fifteen: "fifteen", thirty_one: "thirty-one", flush: "a flush", nobs: "nobs" }[kind];
}

/**
 * Items as they are said, with the running total: the pairs within one rank become one item.
 * @param {ScoreItem[]} items
 * @returns {(ScoreItem & {total: number})[]}
 */
export function spoken(items) {
  /** @type {(ScoreItem & {total: number})[]} */
  const said = [];
  let total = 0;
  for (const item of items) {
    total += item.points;
    const last = said.at(-1);
    if (item.kind === "pair" && last?.kind === "pair" && last.cards[0][0] === item.cards[0][0]) {
      /** @type {Card[]} */
      const cards = [...new Set([...last.cards, ...item.cards])];
      Object.assign(last, { cards, total, points: last.points + item.points });
    } else said.push({ ...item, total });
  }
  return said;
}

/**
 * "Fifteen two, and a run of three is five"
 * @param {ScoreItem[]} items
 */
export function callItems(items) {
  const parts = spoken(items).map((item, index, all) => {
    const [name, total] = [itemName(item), inWords(item.total)];
    if (item.kind === "fifteen") return `${name} ${total}`;
    if (index === 0 && item.kind === "run") return name;
    if (index === 0) return `${name} for ${total}`;
    return `${index === all.length - 1 ? "and " : ""}${name} is ${total}`;
  });
  return capitalised(parts.join(", ") || "no score");
}

/**
 * What is said on pegging, for any reason.
 * @param {Pick<PeggedEvent, "reason" | "points" | "items">} pegged
 */
export function callPegged({ reason, points, items }) {
  const number = inWords(points);
  return {
    play: items?.length ? callItems(items) : `${capitalised(number)} in the play`,
    three_for_last: "Three for last",
    heels: "Two for his heels",
    go: "One for the go",
    last_card: "One for last card",
    hand: `${capitalised(number)} in hand`,
    crib: `${capitalised(number)} in the crib`,
    over_count: `${capitalised(number)} for the over-count`,
    muggins: `Muggins for ${number}`,
    false_call: `${capitalised(number)} for the false call`,
  }[reason];
}
