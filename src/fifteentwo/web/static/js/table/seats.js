// The board, and each player's name, score, tally and clock.

/** @import { Board } from "../ui/board.js" */
/** @import { Moment } from "./moment.js" */

import { capitalised } from "../lib/calls.js";
import { createBoard } from "../ui/board.js";
import { byId, fill, h, setText } from "../ui/dom.js";
import { motion } from "../ui/motion.js";

/** The stylesheet stands the board beside the cards under the same condition. */
export const sideways = matchMedia("(min-aspect-ratio: 6/5)");

export function createSeats() {
  /** @type {Board | null} */
  let board = null;
  let [built, pegs] = ["", ""];

  /** @param {Moment} moment */
  return function draw(moment) {
    const { view, scene, words, near } = moment;
    const shape = {
      target: view.settings.target,
      upright: sideways.matches,
      names: [0, 1].map(words.name),
    };
    if (!board || built !== JSON.stringify(shape)) {
      board = createBoard(shape);
      fill(byId("board"), board.element);
      [built, pegs] = [JSON.stringify(shape), ""];
    }
    if (pegs !== String(scene.scores)) board.set(scene.scores, scene.backPegs, pegs !== "");
    pegs = String(scene.scores);
    drawSeat("near", near, moment);
    drawSeat("far", 1 - near, moment);
  };
}

/**
 * @param {string} side
 * @param {number} seat
 * @param {Moment} moment
 */
function drawSeat(side, seat, { view, scene, words, waiting }) {
  const player = view.players[seat];
  const plaque = byId(`${side}-seat`);
  plaque.classList.add(`lane-${seat}`);
  plaque.classList.toggle("to-move", waiting.includes(seat));
  const person = player && !player.cpu && seat !== view.seat;
  setText(byId(`${side}-name`), person ? player.name : player ? words.name(seat) : "Empty");

  const away = person && !player.connected;
  const role = scene.dealer === seat && scene.phase !== "over" ? "Dealer" : "";
  setText(byId(`${side}-role`), role);
  const presence = byId(`${side}-presence`);
  setText(presence, person ? (away ? "Away" : "Online") : capitalised(player?.cpu ?? ""));
  presence.classList.toggle("away", away === true);

  const score = byId(`${side}-score`);
  if (score.textContent && score.textContent !== String(scene.scores[seat])) {
    score.animate({ scale: [1, 1.3, 1] }, motion(500));
  }
  setText(score, String(scene.scores[seat]));

  const [tally, won] = [byId(`${side}-tally`), scene.gamesWon[seat]];
  const needed = Math.ceil(view.settings.best_of / 2);
  tally.hidden = needed === 1;
  tally.setAttribute("aria-label", `Games won: ${won} of the ${needed} needed`);
  fill(
    tally,
    Array.from({ length: needed }, (_, game) => h("i", { class: game < won ? "won" : null })),
  );
}
