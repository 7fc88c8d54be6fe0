// The board, and each player's name, score, tally and clock.

/** @import { Board } from "../../ui/board.js" */
/** @import { Company } from "../feeds/feed.js" */
/** @import { Picture } from "../model/moment.js" */

import { capitalised } from "../../lib/calls.js";
import { createBoard } from "../../ui/board.js";
import { fill, h, setText } from "../../ui/dom.js";
import { motion } from "../../ui/motion.js";
import { seatsInOrder } from "../model/moment.js";
import { fullName, isNamedGuest } from "../model/words.js";
import { PLACES } from "./parts.js";

/** @param {Company} company */
export function createSeats(company) {
  const plaques = seatsInOrder(company).map((seat, index) => createPlaque(seat, PLACES[index]));
  const holder = h("div", { class: "table-board" });
  /** @type {Board | null} */
  let board = null;
  /** @type {Picture | null} */
  let drawn = null;
  let [upright, built, pegs] = [false, "", ""];

  /** @param {Picture} picture */
  function draw(picture) {
    const { company, scene, words } = picture;
    drawn = picture;
    const names = company.players.map((_, seat) => words.name(seat));
    const shape = { target: company.settings.target, upright, names };
    if (!board || built !== JSON.stringify(shape)) {
      board = createBoard(shape);
      fill(holder, board.element);
      [built, pegs] = [JSON.stringify(shape), ""];
    }
    if (pegs !== String(scene.scores)) board.set(scene.scores, scene.backPegs, pegs !== "");
    pegs = String(scene.scores);
    for (const plaque of plaques) plaque.draw(picture);
  }

  return {
    elements: [...plaques.map(({ element }) => element), holder],
    /** Where each seat's time is written. */
    clocks: new Map(plaques.map(({ seat, clock }) => [seat, clock])),
    draw,
    /** @param {boolean} onEnd whether the board stands upright, or lies flat */
    standBoard(onEnd) {
      upright = onEnd;
      if (drawn) draw(drawn);
    },
  };
}

/**
 * @param {number} seat
 * @param {string} place
 */
function createPlaque(seat, place) {
  const name = h("bdi");
  const guest = h("small", { class: "seat-guest" }, "guest");
  const score = h("b", { class: "seat-score" });
  const clock = h("span", { class: "seat-clock", role: "timer", hidden: true });
  const presence = h("span", { class: "seat-presence" });
  const role = h("span", { class: "seat-role" });
  const tally = h("span", { class: "seat-tally", role: "img" });
  const element = h(
    "div",
    { class: `seat ${place} lane-${seat}`, role: "group" },
    h("span", { class: "seat-name" }, h("span", { class: "peg-dot" }), name, " ", guest),
    score,
    h("span", { class: "seat-facts" }, presence, clock, role),
    tally,
  );

  /** @param {Picture} picture */
  function draw({ company, scene, words, waiting }) {
    const player = company.players[seat];
    element.classList.toggle("to-move", waiting.includes(seat));
    const person = player && !player.cpu && seat !== company.seat;
    setText(name, person ? player.name : player ? words.name(seat) : "Empty");
    guest.hidden = !person || !isNamedGuest(player);
    element.setAttribute("aria-label", person ? fullName(player) : name.textContent);
    name.title = name.textContent;

    setText(role, scene.dealer === seat && scene.phase !== "over" ? "Dealer" : "");
    // The players of a replay are neither here nor away.
    const connected = person ? player.connected : undefined;
    const whereabouts = connected === undefined ? "" : connected ? "Online" : "Away";
    setText(presence, whereabouts || capitalised(player?.cpu ?? ""));
    presence.classList.toggle("away", connected === false);

    if (score.textContent && score.textContent !== String(scene.scores[seat])) {
      score.animate({ scale: [1, 1.3, 1] }, motion(500));
    }
    setText(score, String(scene.scores[seat]));

    const [won, needed] = [scene.gamesWon[seat], company.games_needed];
    tally.hidden = needed === 1;
    tally.setAttribute("aria-label", `Games won: ${won} of the ${needed} needed`);
    fill(
      tally,
      Array.from({ length: needed }, (_, game) => h("span", { class: game < won ? "won" : null })),
    );
  }

  return { element, seat, clock, draw };
}
