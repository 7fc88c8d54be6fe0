// What the parts of the table are drawn from.

/** @import { Card, Prompt } from "../../lib/types.js" */
/** @import { Company, TableView } from "../feeds/feed.js" */
/** @import { Director } from "./director.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Turn } from "./turn.js" */
/** @import { Words } from "./words.js" */

import { wordsFor } from "./words.js";

/**
 * @typedef {object} Picture Enough to draw the board, the seats and the cards.
 * @property {Company} company
 * @property {Scene} scene
 * @property {Words} words
 * @property {number[]} seats In order round the table, from the one at the bottom of the screen.
 * @property {number[]} waiting The seats that the scene is waiting for.
 * @property {Prompt | null} prompt What the player can answer now.
 * @property {Card[]} chosen The cards that the player has picked but not yet sent.
 */

/**
 * @typedef {object} Playing What a table that is played needs besides.
 * @property {TableView} view The feed's newest view, which may be ahead of the scene.
 * @property {boolean} holding Whether the table waits for a tap to move on.
 * @property {number | null} nextDealer Who deals the deal or game that follows, if that is known.
 * @property {number} step Which item of the hand on show is being said.
 * @property {number | null} points The count or muggins call entered so far.
 */

/** @typedef {Picture & Playing} Moment */

/**
 * Every seat, starting with the reader's own. Someone who only looks on sits behind seat 0.
 * @param {Pick<Company, "seat" | "players">} company
 */
export const seatsInOrder = ({ seat, players }) =>
  players.map((_, index) => ((seat ?? 0) + index) % players.length);

/** @param {Pick<Company, "players">} company */
export const againstCpu = ({ players }) => players.some((player) => player?.cpu);

/**
 * @param {Company} company
 * @param {Scene} scene
 * @returns {Picture}
 */
export const pictureOf = (company, scene) => ({
  company,
  scene,
  words: wordsFor(company),
  seats: seatsInOrder(company),
  waiting: [],
  prompt: null,
  chosen: [],
});

/**
 * @param {TableView} view
 * @param {Director} director
 * @param {Turn} turn
 * @returns {Moment}
 */
export function momentOf(view, director, { prompt, chosen, points }) {
  const { scene, holding, step, idle, mover } = director;
  const nextDealer = director.nextDealer ?? (view.phase === "cut" ? view.dealer : null);
  // While the table trails the feed, it seems to wait for whoever made the next move in its queue.
  const moving = holding || mover === null ? [] : [mover];
  const waiting = idle || prompt ? view.waiting : moving;
  return {
    ...pictureOf(view, scene),
    view,
    waiting,
    holding,
    nextDealer,
    step,
    prompt,
    chosen,
    points,
  };
}
